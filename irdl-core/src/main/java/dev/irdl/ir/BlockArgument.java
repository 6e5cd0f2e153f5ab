package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import org.jspecify.annotations.Nullable;

/** A value that a block receives from its predecessors, or from the op that holds it. */
public final class BlockArgument extends Value {
  static final int ERASED = -1;

  private final Block owner;
  private Location location;
  int index;

  BlockArgument(Block owner, int index, Type type, Location location) {
    super(type);
    this.owner = owner;
    this.index = index;
    this.location = requireNonNull(location);
  }

  /** Returns this value's place among its block's arguments. */
  public int getIndex() {
    requireAlive();
    return index;
  }

  /** Changes the location. */
  public void setLocation(Location newLocation) {
    location = requireNonNull(newLocation);
  }

  @Override
  public @Nullable Operation getDefiningOp() {
    return null;
  }

  @Override
  public Block getBlock() {
    return owner;
  }

  @Override
  public Location getLocation() {
    return location;
  }

  @Override
  public boolean isErased() {
    return index == ERASED || owner.isErased();
  }

  @Override
  public String toString() {
    return "block argument" + (index == ERASED ? "" : " #" + index) + " : " + getType();
  }
}
