package dev.irdl.ir;

import org.jspecify.annotations.Nullable;

/** One operand of one op: a link in the list of its value's uses. */
public final class Use {
  private final Operation owner;
  private final int index;
  Value value;
  private @Nullable Use previous;
  @Nullable Use next;

  Use(Operation owner, int index, Value value) {
    this.owner = owner;
    this.index = index;
    this.value = value;
    link();
  }

  /** Returns the op that has this operand. */
  public Operation getOwner() {
    return owner;
  }

  /** Returns this operand's place among all operands of its op. */
  public int getIndex() {
    return index;
  }

  /** Returns the value that is used. */
  public Value get() {
    return value;
  }

  /** Uses another value. */
  public void set(Value newValue) {
    newValue.requireAlive();
    if (previous == null && value.firstUse != this) {
      throw new IllegalStateException(
          "this operand has been removed from '" + owner.getName() + "'");
    }
    moveTo(newValue);
  }

  @SuppressWarnings("ReferenceEquality") // Types are interned.
  void moveTo(Value newValue) {
    if (newValue.type != value.type) {
      owner.verified = false;
    }
    unlink();
    value = newValue;
    link();
  }

  /** Returns the use after this one among its value's {@link Value#getUses uses}, or null. */
  public @Nullable Use getNextUse() {
    return next;
  }

  private void link() {
    next = value.firstUse;
    if (next != null) {
      next.previous = this;
    }
    value.firstUse = this;
  }

  void unlink() {
    if (previous == null) {
      value.firstUse = next;
    } else {
      previous.next = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    previous = null;
    next = null;
  }

  @Override
  public String toString() {
    return "operand #" + index + " of '" + owner.getName() + "'";
  }
}
