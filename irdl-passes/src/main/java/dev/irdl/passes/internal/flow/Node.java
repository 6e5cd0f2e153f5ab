package dev.irdl.passes.internal.flow;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.trait.RegionBranch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An op, or a join, where ways meet. There is a join at the start of each block, after each op with
 * regions and each call that is followed, and at the end of each function.
 */
public final class Node extends Vertex {
  /** The op, or null for a join. */
  public final @Nullable Operation op;

  /** The block that the node lies in, or null for the end of a function and for the root. */
  public final @Nullable Block block;

  /** The op around it, which is null only for the root. */
  public final @Nullable Holder holder;

  /** The join after this op if it has one, or else this node. */
  public Node end = this;

  /** The node that control falls through to, and the one that it falls through from. */
  public @Nullable Node next;

  public @Nullable Node previous;

  public List<Way> outgoing = List.of();
  public List<Way> incoming = List.of();

  /** The operands that the op looks at, as opposed to those that it only passes on. */
  public Cell[] reads = Cell.NONE;

  /** The results and the region arguments that the op makes, as no way passes them. */
  public List<Cell> defines = List.of();

  /** The arguments or results that start to exist at this join. */
  public Cell[] receives = Cell.NONE;

  /** How many of the first values that this join receives are {@linkplain #defines defined}. */
  public int ownCount;

  /** The op that lists this node's ways, if it is a {@link RegionBranch}. */
  public @Nullable Holder chooser;

  /** Whether this is the join at the start of its block. */
  public boolean isBlockStart;

  /** Whether control may go on from here to unknown code. */
  public boolean escapes;

  Node(int order, @Nullable Operation op, @Nullable Block block, @Nullable Holder holder) {
    super(order);
    this.op = op;
    this.block = block;
    this.holder = holder;
  }

  /** Returns whether this is an op that does all its work here, and not in regions or a callee. */
  public boolean isPlainOp() {
    return op != null && end.equals(this);
  }

  /** Returns the way back from the callee, if this is a call that is followed. */
  public @Nullable Way returnWay() {
    Way first = end.incoming.isEmpty() ? null : end.incoming.get(0);
    return first != null && equals(first.call) ? first : null;
  }
}
