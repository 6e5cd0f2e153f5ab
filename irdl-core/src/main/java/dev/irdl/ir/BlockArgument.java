package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import org.jspecify.annotations.Nullable;

/** A value that a block receives from its predecessors, or from the op that holds it. */
public final class BlockArgument extends Value {
  static final int ERASED = -1;

  private final Block owner;
  // A Location, or the name of a file, as in an op.
  private Attribute place;
  private int line;
  private int column;
  int index;

  BlockArgument(Block owner, int index, Type type, Location location) {
    super(type);
    this.owner = owner;
    this.index = index;
    this.place = requireNonNull(location);
  }

  /** Returns this value's place among its block's arguments. */
  public int getIndex() {
    requireAlive();
    return index;
  }

  /** Changes the location. */
  public void setLocation(Location newLocation) {
    place = requireNonNull(newLocation);
  }

  /** Changes the location to a position in a file, with no allocation. */
  public void setLocation(StringAttr file, int newLine, int newColumn) {
    place = file;
    line = newLine;
    column = newColumn;
  }

  /** Changes the location to that of another argument, with no allocation. */
  void setLocationFrom(BlockArgument other) {
    place = other.place;
    line = other.line;
    column = other.column;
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
    return place instanceof StringAttr file
        ? FileLocation.of(file, line, column, line, column)
        : (Location) place;
  }

  @Override
  public boolean isErased() {
    return index == ERASED || owner.isErased();
  }

  @Override
  public String toString() {
    Operation holder = owner.getParentOp();
    return describe(
        "block argument"
            + (index == ERASED ? "" : " #" + index)
            + (holder == null ? "" : " in '" + holder.getName() + "'"));
  }
}
