package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Rewriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the changes to the IR, and so knows which op is worth a visit next.
 *
 * <p>It sweeps a list of ops. Ops that a rewrite makes or stops using jump the queue. Ops that it
 * changes form the next sweep, because most lie ahead in this one and are gone by its end; that
 * saves keeping a set of all waiting ops. Ops that are costly to visit wait for all other work, so
 * that many changes cost them one visit. Where each visit of such an op enables just one more
 * rewrite, the visits are rationed, and what is left waits for the next round.
 */
final class VisitQueue implements Rewriter.Listener {
  /** With more operands, results or regions than this, an op is costly to visit. */
  private static final int WIDE = 16;

  /** Only the visits of ops that are wider than this are rationed. */
  private static final int RATIONED = 256;

  /** How often, on average, a round may come back to each of those. */
  private static final int VISITS_PER_OP = 8;

  /** Enough that IR of an ordinary size is never rationed. */
  private static final int LEAST_CREDIT = 200_000;

  private final ArrayStack<Operation> urgent = new ArrayStack<>();
  private final ArrayStack<Operation> changed = new ArrayStack<>();
  private final Worklist costly = new Worklist();
  private final ArrayStack<Value> released = new ArrayStack<>();
  private ArrayStack<Operation> sweep = new ArrayStack<>();
  private int swept;

  /** The total width of the ops that this round may still come back to. */
  private long credit;

  private @Nullable Block lastBlock;

  /** The blocks that may have lost a predecessor, which the driver takes from here. */
  final ArrayStack<Block> lostAnEdge = new ArrayStack<>();

  /** Starts a round with a sweep of ops, in the order of the list. */
  void startRound(ArrayStack<Operation> ops) {
    credit = LEAST_CREDIT;
    sweep(ops);
  }

  private void sweep(ArrayStack<Operation> ops) {
    sweep = ops;
    swept = 0;
  }

  /** Schedules an op for the next visit. */
  void addFirst(Operation op) {
    urgent.push(op);
  }

  /** Returns the next op to visit, or null if there is none. */
  @Nullable Operation next() {
    if (released.size > 0) {
      reconsiderReleased();
    }
    while (urgent.size > 0 || swept < sweep.size || sweepChanged()) {
      boolean again = urgent.size > 0;
      Operation op = again ? urgent.pop() : sweep.get(swept++);
      if (!op.isErased() && settleCredit(op, again)) {
        return op;
      }
    }
    lastBlock = null;
    Operation op = costly.pop();
    while (op != null && !settleCredit(op, true)) {
      op = costly.pop();
    }
    return op;
  }

  /** Earns credit for a first visit and spends it on another. Returns whether it may go ahead. */
  private boolean settleCredit(Operation op, boolean again) {
    int width = widthOf(op);
    if (width <= RATIONED) {
      return true;
    }
    long gain = (again ? -1L : VISITS_PER_OP) * width;
    if (credit + gain < 0) {
      return false;
    }
    credit += gain;
    return true;
  }

  private void reconsiderReleased() {
    for (int i = 0; i < released.size; i++) {
      reconsider(released.get(i));
    }
    released.clear();
  }

  /** A value's op may be dead now, or match a pattern that asks for a single use. */
  private void reconsider(Value value) {
    Operation op = value.getDefiningOp();
    if (op != null && !op.isErased() && (!value.hasUses() || value.hasOneUse())) {
      if (op.getRegionCount() > 0 || isWide(op)) {
        costly.push(op);
      } else {
        urgent.push(op);
      }
    }
  }

  private boolean sweepChanged() {
    if (changed.size == 0) {
      return false;
    }
    ArrayStack<Operation> ops = new ArrayStack<>();
    OpSet seen = new OpSet();
    for (int i = 0; i < changed.size; i++) {
      Operation op = changed.get(i);
      if (!op.isErased() && seen.add(op)) {
        ops.push(op);
      }
    }
    changed.clear();
    sweep(ops);
    return ops.size > 0;
  }

  @Override
  public void inserted(Operation op) {
    if (op.getRegionCount() == 0) {
      urgent.push(op);
    } else {
      List<Operation> ops = Walk.preOrder(op);
      for (int i = ops.size() - 1; i >= 0; i--) {
        urgent.push(ops.get(i));
      }
    }
    addHolderOf(op);
  }

  @Override
  public void modifying(Operation op) {
    for (int i = 0, count = op.getOperandCount(); i < count; i++) {
      released.push(op.getOperand(i));
    }
    for (int i = 0, count = op.getSuccessorCount(); i < count; i++) {
      lostAnEdge.push(op.getSuccessor(i));
    }
  }

  @Override
  public void modified(Operation op) {
    if (op.isErased()) {
      return;
    }
    addHolderOf(op);
    if (isWide(op)) {
      costly.push(op);
    } else {
      changed.push(op);
    }
  }

  @Override
  public void replaced(Value value) {
    released.push(value);
  }

  @Override
  public void erasing(Operation op) {
    modifying(op);
    addHolderOf(op);
  }

  private static boolean isWide(Operation op) {
    return widthOf(op) > WIDE;
  }

  private static int widthOf(Operation op) {
    return Math.max(op.getOperandCount(), Math.max(op.getResultCount(), op.getRegionCount()));
  }

  private void addHolderOf(Operation op) {
    Block block = op.getBlock();
    if (block != null && !block.equals(lastBlock)) {
      lastBlock = block;
      Operation holder = block.getParentOp();
      if (holder != null) {
        costly.push(holder);
      }
    }
  }
}
