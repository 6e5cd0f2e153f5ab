package dev.irdl.ir;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A control-flow edge: one successor of one branch, with the values that are passed along it. MLIR
 * calls it a block operand.
 */
public final class Edge {
  private final Operation owner;
  private final int index;
  private Block target;
  private @Nullable Edge previous;
  @Nullable Edge next;

  Edge(Operation owner, int index, Block target) {
    this.owner = owner;
    this.index = index;
    this.target = target;
    link();
  }

  /** Returns the op that branches. */
  public Operation getOwner() {
    return owner;
  }

  /** Returns this edge's place among the successors of its op. */
  public int getIndex() {
    return index;
  }

  /** Returns the block that this edge leads to. */
  public Block getTarget() {
    return target;
  }

  /** Leads this edge to another block. */
  public void setTarget(Block block) {
    owner.requireAlive();
    block.requireAlive();
    unlink();
    target = block;
    link();
  }

  /**
   * Returns the values that are passed to the target, if the op's definition says which they are.
   */
  public Optional<List<Value>> getOperands() {
    return MemberAccess.forwarded(owner, index);
  }

  /**
   * Changes the values that are passed to the target. The op's definition must say which they are.
   */
  public void setOperands(List<? extends Value> values) {
    MemberAccess.setForwarded(owner, index, values);
  }

  private void link() {
    next = target.firstEdge;
    if (next != null) {
      next.previous = this;
    }
    target.firstEdge = this;
  }

  void unlink() {
    if (previous == null) {
      target.firstEdge = next;
    } else {
      previous.next = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    previous = null;
    next = null;
  }
}
