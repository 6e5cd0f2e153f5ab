package dev.irdl.passes.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.verify.DominatorTree;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.passes.LoopInvariantCodeMotion;
import dev.irdl.trait.Effects;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.LoopLike;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One run of {@link LoopInvariantCodeMotion}. An op is settled after those that it holds and those
 * that it uses, so one move takes it out of all the loops that it can leave.
 */
public final class Hoisting {
  /**
   * A step of the walk.
   *
   * @param floor the outermost level from which only loops lead down to the op
   */
  private record Visit(Operation op, int floor) {}

  /** An op around the one being visited. Its regions are at the level of its index in the stack. */
  private static final class Holder {
    final Visit visit;
    final Deque<Visit> pending = new ArrayDeque<>();

    /** The levels whose values are used by the ops that stay within this one. */
    final BitSet used = new BitSet();

    Holder(Visit visit) {
      this.visit = visit;
    }
  }

  private final Effects.Cache effects = new Effects.Cache();
  private final List<Holder> holders = new ArrayList<>();
  private final Map<Operation, Integer> levels = new HashMap<>();

  public Hoisting(Operation root) {
    enter(new Visit(root, 0));
  }

  public void run() {
    while (holders.size() > 1 || !holders.get(0).pending.isEmpty()) {
      int level = holders.size() - 1;
      Visit next = holders.get(level).pending.poll();
      if (next == null) {
        Holder done = holders.remove(level);
        levels.remove(done.visit.op());
        done.used.clear(level);
        settle(done.visit, done.used);
      } else if (next.op().getRegionCount() > 0) {
        enter(next);
      } else {
        settle(next, new BitSet());
      }
    }
  }

  private void enter(Visit visit) {
    Operation op = visit.op();
    int level = holders.size();
    Holder holder = new Holder(visit);
    holders.add(holder);
    levels.put(op, level);
    List<Region> repeated =
        !op.hasTrait(IsolatedFromAbove.class)
            ? op.as(LoopLike.class).map(LoopLike::loopRegions).orElse(List.of())
            : List.of();
    for (Region region : op.getRegions()) {
      int floor = repeated.contains(region) ? visit.floor() : level;
      if (floor == level || region.getBlockCount() <= 1) {
        region.forEach(block -> schedule(block, floor, holder));
        continue;
      }
      DominatorTree tree = new DominatorTree(region);
      tree.preOrder().forEach(block -> schedule(block, floor, holder));
      for (Block block : region) {
        if (!tree.isReachable(block)) {
          schedule(block, level, holder);
        }
      }
    }
  }

  private static void schedule(Block block, int floor, Holder holder) {
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      holder.pending.add(new Visit(op, floor));
    }
  }

  /** Moves an op out as far as it can go, given the levels that the ops within it use. */
  private void settle(Visit visit, BitSet used) {
    Operation op = visit.op();
    for (int i = 0; i < op.getOperandCount(); i++) {
      // A value from outside the root does not limit how far the op can move.
      used.set(levels.getOrDefault(requireNonNull(op.getOperand(i).getBlock()).getParentOp(), 0));
    }
    int level = holders.size() - 1;
    int outermost = Math.max(visit.floor(), used.length() - 1);
    if (outermost < level && canMove(op)) {
      op.moveBefore(holders.get(outermost + 1).visit.op());
      level = outermost;
    }
    holders.get(level).used.or(used);
  }

  private boolean canMove(Operation op) {
    return effects.isSpeculatable(op)
        && effects.isRemovable(op)
        && !op.hasTrait(HasParent.Rule.class);
  }
}
