package dev.irdl.passes.greedy;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.RewriteListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows the changes to the IR, and so knows which op is worth a visit next. */
final class Agenda implements RewriteListener {
  private final Worklist ops = new Worklist();
  // The op around a change waits for all other work, so that many changes cost it one visit.
  private final Worklist holders = new Worklist();
  private final List<Value> released = new ArrayList<>();
  private final List<Block> lostAnEdge = new ArrayList<>();
  private @Nullable Operation lastHolder;

  /** Schedules ops in the order of the list. */
  void addAll(List<Operation> seeds) {
    ops.pushAll(seeds);
  }

  /** Returns the next op to visit, or null if there is none. */
  @Nullable Operation next() {
    for (int i = 0; i < released.size(); i++) {
      Value value = released.get(i);
      Operation definition = value.getDefiningOp();
      // It may be dead now, or match a pattern that asks for a single use.
      if (definition != null && (!value.hasUses() || value.hasOneUse())) {
        ops.push(definition);
      }
    }
    released.clear();
    Operation op = ops.pop();
    if (op != null) {
      return op;
    }
    lastHolder = null;
    return holders.pop();
  }

  /**
   * Returns, and forgets, a block that may have lost a predecessor. It is null if there is none.
   */
  @Nullable Block nextBlockThatLostAnEdge() {
    return lostAnEdge.isEmpty() ? null : lostAnEdge.remove(lostAnEdge.size() - 1);
  }

  /** Schedules an op for a visit. */
  void add(Operation op) {
    ops.push(op);
  }

  @Override
  public void inserted(Operation op) {
    if (op.getRegionCount() > 0) {
      ops.pushAll(Walk.preOrder(op));
    }
    modified(op);
  }

  @Override
  public void modifying(Operation op) {
    for (int i = 0; i < op.getOperandCount(); i++) {
      released.add(op.getOperand(i));
    }
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      lostAnEdge.add(op.getSuccessor(i));
    }
  }

  @Override
  public void modified(Operation op) {
    if (!op.isErased()) {
      ops.push(op);
      addHolderOf(op);
    }
  }

  @Override
  public void replaced(Value value) {
    released.add(value);
  }

  @Override
  public void erasing(Operation op) {
    modifying(op);
    addHolderOf(op);
  }

  private void addHolderOf(Operation op) {
    Operation holder = op.getParentOp();
    if (holder != null && !holder.equals(lastHolder)) {
      lastHolder = holder;
      holders.push(holder);
    }
  }
}
