package dev.irdl.passes.internal.cse;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.verify.DominatorTree;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.RecursiveEffects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@link CommonSubexpressions}: a walk in which dominators come first, with no
 * recursion.
 */
public final class RedundancyScan {
  private final ScopedOpTable known = new ScopedOpTable();
  private final Deque<RegionVisit> visits = new ArrayDeque<>();
  private final List<Operation> redundant = new ArrayList<>();
  private final Effects.Cache effects = new Effects.Cache();

  private int writes;
  private int opsMet;

  public void run(Operation root) {
    enter(root, 0, 0);
    while (!visits.isEmpty()) {
      RegionVisit visit = visits.getFirst();
      Operation op = visit.next();
      if (op == null) {
        visits.pop();
        known.forgetSince(visit.start);
        Operation holder = requireNonNull(visit.region.getParentOp());
        if (!enter(holder, visit.region.getIndex() + 1, visit.opsBefore) && !visits.isEmpty()) {
          simplify(holder, opsMet - visit.opsBefore);
        }
      } else if (op.getRegionCount() == 0 || !enter(op, 0, opsMet)) {
        simplify(op, 0);
      }
    }
    for (Operation op : redundant) {
      // In a graph, an op that was unused when it was met can have replaced another since.
      if (!op.hasUses()) {
        op.erase();
      }
    }
  }

  /** Starts on the first region with blocks from an index on, and returns whether there is one. */
  private boolean enter(Operation holder, int from, int opsBefore) {
    int index = from;
    while (index < holder.getRegionCount() && holder.getRegion(index).isEmpty()) {
      index++;
    }
    if (index >= holder.getRegionCount()) {
      return false;
    }
    boolean isolated =
        visits.isEmpty() || holder.getDefinition().mightHaveTrait(IsolatedFromAbove.class);
    int firstVisible = isolated ? known.size() : visits.getFirst().firstVisible;
    visits.push(new RegionVisit(holder.getRegion(index), firstVisible, opsBefore));
    return true;
  }

  private void simplify(Operation op, int size) {
    opsMet++;
    if (effects.isDead(op)) {
      redundant.add(op);
      return;
    }
    boolean effectFree = effects.isEffectFree(op);
    if (!effectFree && mayWrite(op)) {
      writes++;
      return;
    }
    if (!isMergeable(op) || !(effectFree || onlyReads(op))) {
      return;
    }
    int anyTime =
        op.hasTrait(HasParent.ReadsParent.class)
            ? ScopedOpTable.ANY_TIME_IN_BLOCK
            : ScopedOpTable.ANY_TIME;
    Operation twin =
        known.findOrAdd(op, size, effectFree ? anyTime : writes, visits.getFirst().firstVisible);
    if (twin != null) {
      for (int i = 0; i < op.getResultCount(); i++) {
        op.getResult(i).replaceAllUsesWith(twin.getResult(i));
      }
      if (!twin.hasLocation()) {
        twin.setLocationFrom(op);
      }
      redundant.add(op);
    }
  }

  private static boolean isMergeable(Operation op) {
    for (int i = 0; i < op.getRegionCount(); i++) {
      if (op.getRegion(i).getBlockCount() > 1) {
        return false;
      }
    }
    return op.getResultCount() > 0 && !op.hasTrait(Terminator.class);
  }

  /** The writes in an op's regions have been counted by the time that it is asked about. */
  private static boolean mayWrite(Operation op) {
    List<Effect> own = Effects.own(op).orElse(null);
    return own == null || count(own, Effect.Kind.WRITE) > 0;
  }

  private boolean onlyReads(Operation op) {
    HasEffects lister = op.as(HasEffects.class).orElse(null);
    return lister != null
        && !effects.mayLeave(op)
        && !op.hasTrait(RecursiveEffects.class)
        && count(lister.effects(), Effect.Kind.READ) == lister.effects().size();
  }

  private static int count(List<Effect> effects, Effect.Kind kind) {
    int count = 0;
    for (Effect effect : effects) {
      count += effect.kind() == kind ? 1 : 0;
    }
    return count;
  }

  /** A block whose ops are known, and how many ops were known before it. */
  private record Dominator(Block block, int start) {}

  /** The place that the walk has reached in one region. */
  private final class RegionVisit {
    final Region region;
    final int start = known.size();
    final int firstVisible;

    /** How many ops had been met when the walk entered the op around the region. */
    final int opsBefore;

    private final @Nullable DominatorTree tree;
    private final Iterator<Block> blocks;
    private final Deque<Dominator> dominators = new ArrayDeque<>();
    private @Nullable Operation upcoming;

    RegionVisit(Region region, int firstVisible, int opsBefore) {
      this.opsBefore = opsBefore;
      this.region = region;
      this.firstVisible = firstVisible;
      this.tree = region.getBlockCount() > 1 ? new DominatorTree(region) : null;
      this.blocks = (tree == null ? List.of(region.getEntry()) : tree.preOrder()).iterator();
    }

    @Nullable Operation next() {
      while (upcoming == null && blocks.hasNext()) {
        Block block = blocks.next();
        while (tree != null
            && !dominators.isEmpty()
            && !tree.dominates(dominators.getFirst().block(), block)) {
          known.forgetSince(dominators.pop().start());
        }
        dominators.push(new Dominator(block, known.size()));
        upcoming = block.getFirst();
      }
      Operation op = upcoming;
      upcoming = op == null ? null : op.getNext();
      return op;
    }
  }
}
