package dev.irdl.ir;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import org.jspecify.annotations.Nullable;

/** A value that an op defines. */
public sealed class OpResult extends Value {
  private final Operation owner;

  OpResult(Operation owner, Type type) {
    super(type);
    this.owner = owner;
  }

  /** Returns this value's place among its op's results. */
  public int getIndex() {
    return 0;
  }

  @Override
  public final Operation getDefiningOp() {
    return owner;
  }

  @Override
  public final @Nullable Block getBlock() {
    return owner.block;
  }

  @Override
  public final Location getLocation() {
    return owner.getLocation();
  }

  @Override
  public final boolean isErased() {
    return owner.isErased();
  }

  @Override
  public final String toString() {
    return describe("result #" + getIndex() + " of '" + owner.getName() + "'");
  }

  /** Only these store an index, which keeps the usual first result eight bytes smaller. */
  static final class Later extends OpResult {
    private final int index;

    Later(Operation owner, int index, Type type) {
      super(owner, type);
      this.index = index;
    }

    @Override
    public int getIndex() {
      return index;
    }
  }
}
