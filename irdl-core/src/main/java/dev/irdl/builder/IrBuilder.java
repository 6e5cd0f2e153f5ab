package dev.irdl.builder;

import dev.irdl.attribute.Location;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import org.jspecify.annotations.Nullable;

/**
 * A place in the IR at which generated factories insert their ops, and the location that they get.
 */
public class IrBuilder {
  private @Nullable Block block;
  private @Nullable Operation before;
  private Location location = Location.unknown();

  /** Creates a builder with no insertion point. */
  public IrBuilder() {}

  /**
   * Creates a builder with no insertion point.
   *
   * @param guided whether it checks each insertion and records Java lines. A rewriter does neither,
   *     since IR is often invalid halfway through a rewrite.
   */
  protected IrBuilder(boolean guided) {}

  /** Returns a builder that appends to a block. */
  public static IrBuilder atEnd(Block block) {
    IrBuilder builder = new IrBuilder();
    builder.moveToEnd(block);
    return builder;
  }

  /** Returns a builder that inserts before an op. */
  public static IrBuilder before(Operation op) {
    IrBuilder builder = new IrBuilder();
    builder.moveBefore(op);
    return builder;
  }

  /** Inserts at the end of a block from now on. */
  public final void moveToEnd(Block target) {
    block = target;
    before = null;
  }

  /** Inserts at the start of a block from now on. */
  public final void moveToStart(Block target) {
    block = target;
    before = target.getFirst();
  }

  /** Inserts before an op from now on. */
  public final void moveBefore(Operation op) {
    block = blockOf(op);
    before = op;
  }

  /** Inserts after an op from now on. */
  public final void moveAfter(Operation op) {
    block = blockOf(op);
    before = op.getNext();
  }

  private static Block blockOf(Operation op) {
    Block holder = op.getBlock();
    if (holder == null) {
      throw new IllegalArgumentException("'" + op.getName() + "' is not in a block");
    }
    return holder;
  }

  /** Gives this location to the ops that are built from now on. */
  public final void setLocation(Location value) {
    location = value;
  }

  /** Returns the location for the op that is about to be built. */
  public Location location() {
    return location;
  }

  /** Inserts a detached op. */
  public <O extends Operation> O insert(O op) {
    if (before != null) {
      op.insertBefore(before);
    } else if (block != null) {
      block.append(op);
    } else {
      throw new IllegalStateException(
          "cannot insert '" + op.getName() + "': the builder has no insertion point");
    }
    return op;
  }
}
