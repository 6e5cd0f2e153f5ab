package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An SSA value: the result of an op or the argument of a block. */
public abstract sealed class Value permits OpResult, BlockArgument {
  // Threads may race on this counter; it only spreads hash codes.
  private static int created;

  Type type;
  @Nullable String name;
  // An identity hash is slow to compute the first time, and every printed value needs one.
  final int serial = created++;
  @Nullable Use firstUse;

  Value(Type type) {
    this.type = requireNonNull(type);
  }

  /** Returns the type. */
  public final Type getType() {
    return type;
  }

  /** Changes the type, whatever the value's users make of that. */
  public final void setType(Type newType) {
    type = requireNonNull(newType);
    Operation definer = getDefiningOp();
    if (definer != null) {
      definer.verified = false;
    }
    for (Use use = firstUse; use != null; use = use.next) {
      use.getOwner().verified = false;
    }
  }

  /** Returns the name that this value was given or parsed with. */
  public final Optional<String> getName() {
    return Optional.ofNullable(name);
  }

  /** Gives this value a name, which a printer shows when it is asked to. */
  public final void setName(@Nullable String newName) {
    name = newName;
  }

  /** Returns the op that this value is a result of, or null for a block argument. */
  public abstract @Nullable Operation getDefiningOp();

  /**
   * Returns the op that this value is a result of, if it can be seen {@linkplain Operation#as as} a
   * class.
   */
  public final <O> Optional<O> getDefiningOp(Class<O> kind) {
    Operation op = getDefiningOp();
    return op == null ? Optional.empty() : op.as(kind);
  }

  /** Returns the block that defines this value, or null if its op is in none. */
  public abstract @Nullable Block getBlock();

  /** Returns where this value came from. */
  public abstract Location getLocation();

  /** Returns whether this value has been erased, alone or with what held it. */
  public abstract boolean isErased();

  /** Returns whether any op uses this value. */
  public final boolean hasUses() {
    return firstUse != null;
  }

  /** Returns whether this value is used exactly once. */
  public final boolean hasOneUse() {
    return firstUse != null && firstUse.next == null;
  }

  /** Returns the first of {@link #getUses} in constant time, or null if there is none. */
  public final @Nullable Use getFirstUse() {
    return firstUse;
  }

  /** Returns the uses, the latest first. */
  public final List<Use> getUses() {
    List<Use> uses = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next) {
      uses.add(use);
    }
    return Collections.unmodifiableList(uses);
  }

  /** Returns the op of each use, the latest first. */
  public final List<Operation> getUsers() {
    List<Operation> users = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next) {
      users.add(use.getOwner());
    }
    return Collections.unmodifiableList(users);
  }

  /** Makes every use of this value a use of another. */
  public final void replaceAllUsesWith(Value replacement) {
    replacement.requireAlive();
    while (firstUse != null && !equals(replacement)) {
      firstUse.moveTo(replacement);
    }
  }

  /** Makes some uses of this value uses of another. */
  public final void replaceUsesIf(Value replacement, Predicate<Use> condition) {
    replacement.requireAlive();
    for (Use use : getUses().stream().filter(condition).toList()) {
      use.set(replacement);
    }
  }

  /** Returns the types of values. */
  public static List<Type> typesOf(List<? extends Value> values) {
    if (values.size() <= 1) {
      return values.isEmpty() ? List.of() : List.of(values.get(0).type);
    }
    Type[] types = new Type[values.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = values.get(i).getType();
    }
    return List.of(types);
  }

  final void requireAlive() {
    if (isErased()) {
      throw erased();
    }
  }

  private IllegalStateException erased() {
    return new IllegalStateException("cannot use " + this + ", which has been erased");
  }

  /**
   * Returns text such as {@code %sum, result #0 of 'arith.addi' at a.mlir:3:8 : i32}. A value with
   * neither a name nor a position shows its hash code instead.
   */
  final String describe(String role) {
    FileLocation at = getLocation().filePosition().orElse(null);
    String place =
        at != null
            ? " at " + at.file().value() + ":" + at.line() + ":" + at.column()
            : name == null ? " @" + Integer.toHexString(hashCode()) : "";
    return (name == null ? "" : "%" + name + ", ") + role + place + " : " + type;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return serial * 0x9E3779B9;
  }
}
