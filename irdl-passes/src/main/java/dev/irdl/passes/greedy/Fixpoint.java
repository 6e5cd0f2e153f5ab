package dev.irdl.passes.greedy;

import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.EffectCache;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of the driver over one op, apart from the isolated ops in it that have settled. */
final class Fixpoint {
  private final Operation root;
  private final Set<Operation> settled;
  private final Settings settings;
  private final PatternIndex patterns;
  private final Agenda agenda = new Agenda();
  private final Rewriter rewriter = new Rewriter(agenda);
  private final UnreachableBlocks unreachable;
  private final Progress progress;
  private final boolean isolated;
  // Gathered in one walk with the search for isolated ops, as each walk of a large op is slow.
  private final List<Operation> ops = new ArrayList<>();
  private @Nullable Operation ungathered;

  Fixpoint(Operation root, Set<Operation> settled, Settings settings, PatternIndex patterns) {
    this.root = root;
    this.settled = settled;
    this.settings = settings;
    this.patterns = patterns;
    this.unreachable = new UnreachableBlocks(rewriter, settings.cleansBlocks());
    this.progress = new Progress(settings.rewriteLimit());
    this.isolated = root.hasTrait(IsolatedFromAbove.class);
    this.ungathered = Walk.next(root, root);
  }

  /** Returns the next isolated op within, which must settle first, or null if there is no more. */
  @Nullable Operation nextIsolatedOp() {
    while (ungathered != null) {
      Operation op = ungathered;
      ops.add(op);
      boolean isUnit = op.getRegionCount() > 0 && op.hasTrait(IsolatedFromAbove.class);
      ungathered = isUnit ? Walk.skip(op, root) : Walk.next(op, root);
      if (isUnit) {
        return op;
      }
    }
    return null;
  }

  /** Runs rounds until one changes nothing, and returns whether any did. */
  boolean reach() {
    progress.allowFor(ops.size());
    boolean changedAtAll = false;
    boolean changed = true;
    for (int round = 0; changed && round < settings.maxRounds(); round++) {
      if (round > 0) {
        gatherAgain();
      }
      EffectCache effects = new EffectCache();
      changedAtAll |= seed();
      changed = eraseDeadOps(effects);
      changed |= drain(effects);
      changedAtAll |= changed;
    }
    settled.add(root);
    return changedAtAll;
  }

  private void gatherAgain() {
    ops.clear();
    Operation op = Walk.next(root, root);
    while (op != null) {
      ops.add(op);
      op =
          op.getRegionCount() > 0 && settled.contains(op)
              ? Walk.skip(op, root)
              : Walk.next(op, root);
    }
  }

  /** Cleans blocks, pools constants and schedules every op. Returns whether it changed anything. */
  private boolean seed() {
    agenda.sweep(ops);
    boolean changed = cleanBlocks(root);
    ConstantPool constants = new ConstantPool(root, rewriter);
    for (Operation op : ops) {
      if (op.isErased()) {
        continue;
      }
      if (op instanceof ConstantLike constant) {
        changed |= constants.add(op, constant.constantValue());
      } else if (op.getRegionCount() > 0 && !settled.contains(op)) {
        changed |= cleanBlocks(op);
      }
    }
    return changed;
  }

  private boolean cleanBlocks(Operation holder) {
    boolean changed = false;
    for (int i = 0; i < holder.getRegionCount(); i++) {
      Region region = holder.getRegion(i);
      if (region.getBlockCount() > 1) {
        changed |= unreachable.search(region);
        changed |= settings.cleansBlocks() && DeadArguments.eraseAll(region, rewriter);
      }
    }
    return changed;
  }

  /** Going backwards erases whole chains before a pattern is tried on any of their ops. */
  private boolean eraseDeadOps(EffectCache effects) {
    boolean changed = false;
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (!op.isErased() && effects.isDead(op)) {
        // The agenda need not hear of it, as all that is left is about to be visited.
        op.erase();
        changed = true;
      }
    }
    return changed;
  }

  private boolean drain(EffectCache effects) {
    boolean changed = false;
    for (Operation op = next(); op != null; op = next()) {
      changed |= isInScope(op) && visit(op, effects);
    }
    return changed;
  }

  private @Nullable Operation next() {
    for (Block block = agenda.nextBlockThatLostAnEdge();
        block != null;
        block = agenda.nextBlockThatLostAnEdge()) {
      if (!block.isErased() && block.getRegion() != null && !block.isEntry()) {
        reconsider(block);
      }
    }
    unreachable.countVisit();
    return agenda.next();
  }

  /** Without this, each branch in a chain of constant conditions would need a round of its own. */
  private void reconsider(Block block) {
    Edge only = block.getOnlyIncomingEdge();
    if (only != null) {
      agenda.modified(only.getOwner());
    }
    unreachable.suspect(block);
  }

  /** Values reach into a root that is not isolated, and so lead the agenda out of it. */
  private boolean isInScope(Operation op) {
    return !op.equals(root)
        && op.getBlock() != null
        && !unreachable.hold(op)
        && (isolated || root.contains(op));
  }

  private boolean visit(Operation op, EffectCache effects) {
    if (effects.isDead(op)) {
      rewriter.erase(op);
      return true;
    }
    boolean reordered = Folder.moveConstantsLast(op, rewriter);
    if (Folder.fold(op, rewriter)) {
      progress.countFold(op);
      return true;
    }
    for (Pattern pattern : patterns.patternsFor(op)) {
      rewriter.startAt(op);
      if (pattern.tryRewrite(op, rewriter)) {
        progress.count(pattern, op);
        agenda.addFirst(op);
        return true;
      }
      if (op.isErased()) {
        throw op.error("was erased by " + pattern + ", which then reported no change");
      }
    }
    return reordered;
  }
}
