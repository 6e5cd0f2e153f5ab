package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.spi.flow.Channel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of ops with no control flow between them: a block, cut after each op that has regions. */
final class Node {
  /**
   * A place from which a phi gets an operand.
   *
   * @param index the operand's place in each phi of the target
   * @param sender the branch, or the op that hands control on
   * @param isTaken whether control goes this way. If not, the sender only has to fill the list that
   *     it passes to another target of the same channel.
   */
  record Inflow(Node from, Node to, int index, Operation sender, boolean isTaken) {
    boolean canHappen() {
      return isTaken && from.isReachable;
    }
  }

  final int number;
  final Block block;

  /** The innermost op around this node that does not state its control flow. */
  final Operation opaque;

  /** The innermost such op whose regions may run after it has ended, as a closure's do. */
  final Operation closure;

  final List<Node> successors = new ArrayList<>(2);
  final List<Inflow> inflows = new ArrayList<>();
  final List<Inflow> outflows = new ArrayList<>();
  final List<Access> accesses = new ArrayList<>();
  final List<Definition.Phi> phis = new ArrayList<>();

  /** The op that this node follows, or null if it starts its block. */
  final @Nullable Operation after;

  /** What brings values here, unless branches do. */
  @Nullable Channel channel;

  boolean isReachable;

  Node(int number, Block block, @Nullable Operation after, Operation opaque, Operation closure) {
    this.number = number;
    this.block = block;
    this.after = after;
    this.opaque = opaque;
    this.closure = closure;
  }

  /** Returns the op whose channel leads here. */
  Operation channelOwner() {
    return after != null ? after : requireNonNull(block.getParentOp());
  }

  void addInflow(Node from, Operation sender, boolean isTaken) {
    Inflow inflow = new Inflow(from, this, inflows.size(), sender, isTaken);
    inflows.add(inflow);
    from.outflows.add(inflow);
    if (isTaken) {
      from.successors.add(this);
    }
  }
}
