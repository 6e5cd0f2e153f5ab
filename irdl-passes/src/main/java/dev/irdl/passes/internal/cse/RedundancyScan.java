package dev.irdl.passes.internal.cse;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.verify.DominatorTree;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.EliminateRedundantReads;
import dev.irdl.passes.internal.alias.Accesses;
import dev.irdl.passes.internal.alias.MemoryVersions;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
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
 * One run of {@link CommonSubexpressions} or of {@link EliminateRedundantReads}: a walk in which
 * dominators come first, with no recursion.
 */
public final class RedundancyScan {
  private final @Nullable MemoryVersions memory;
  private final ScopedOpTable known;
  private final Deque<RegionVisit> visits = new ArrayDeque<>();
  private final List<Operation> redundant = new ArrayList<>();
  private final Effects.Cache effects = new Effects.Cache();

  private int writes;
  private int opsMet;

  /**
   * Takes the versions of memory, or null to merge reads only within a block and up to any write.
   */
  public RedundancyScan(@Nullable MemoryVersions memory) {
    this.memory = memory;
    this.known = new ScopedOpTable(/* keepsReadsInBlock= */ memory == null);
  }

  /** Returns whether it changed anything. */
  public boolean run(Operation root) {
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
    return !redundant.isEmpty();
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
    } else if (effects.isEffectFree(op)) {
      if (op.getResultCount() > 0) {
        boolean readsParent = op.hasTrait(HasParent.ReadsParent.class);
        merge(op, size, readsParent ? ScopedOpTable.ANY_TIME_IN_BLOCK : ScopedOpTable.ANY_TIME);
      }
    } else {
      simplifyWithEffects(op, size);
    }
  }

  /** The writes in an op's regions have been counted by the time that it is asked about. */
  private void simplifyWithEffects(Operation op, int size) {
    List<Effect> own = Accesses.effectsOf(op);
    if (own == null || count(own, Effect.Kind.WRITE) > 0) {
      writes++;
      if (memory != null) {
        known.addByIdentity(op);
      }
      return;
    }
    int reads = count(own, Effect.Kind.READ);
    if (own.isEmpty()
        || reads + count(own, Effect.Kind.THROW) < own.size()
        || op.hasTrait(RecursiveEffects.class)
        || effects.mayLeave(op)) {
      return;
    }
    if (reads == 0 || memory == null) {
      merge(op, size, reads == 0 ? ScopedOpTable.ANY_TIME : writes);
    } else if (reads < own.size() || !forward(memory.writerOf(memory.of(op)), op)) {
      merge(op, size, memory.of(op));
    }
  }

  /** Replaces a load with what the last write stored, if that is sure to have run. */
  private boolean forward(@Nullable Operation writer, Operation reader) {
    Value stored =
        writer != null && known.holds(writer, visits.getFirst().firstVisible)
            ? Accesses.forwarded(writer, reader)
            : null;
    if (stored != null) {
      reader.getResult(0).replaceAllUsesWith(stored);
      redundant.add(reader);
    }
    return stored != null;
  }

  private void merge(Operation op, int size, int time) {
    Operation twin =
        isMergeable(op) ? known.findOrAdd(op, size, time, visits.getFirst().firstVisible) : null;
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
    return !op.hasTrait(Terminator.class) && !op.hasTrait(Symbol.class);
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
