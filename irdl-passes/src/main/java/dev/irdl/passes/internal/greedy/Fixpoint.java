package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of the driver over one op, apart from the isolated ops in it that have settled. */
public final class Fixpoint {
  private final Operation root;
  private final Set<Operation> settled;
  private final Settings settings;
  private final PatternIndex patterns;
  private final VisitQueue queue = new VisitQueue();
  private Rewriter rewriter = new Rewriter(queue);
  private final UnreachableBlocks unreachable;
  private final RewriteLimit progress;
  private final boolean isolated;
  // Gathered in one walk with the search for isolated ops, as each walk of a large op is slow.
  private final ArrayStack<Operation> ops = new ArrayStack<>();
  private @Nullable Operation ungathered;

  /** The ops with regions that this run rewrites inside. */
  private final ArrayStack<Operation> holders = new ArrayStack<>();

  private boolean isDrained;

  public Fixpoint(
      Operation root, Set<Operation> settled, Settings settings, PatternIndex patterns) {
    this.root = root;
    this.settled = settled;
    this.settings = settings;
    this.patterns = patterns;
    this.unreachable = new UnreachableBlocks(rewriter, settings.cleansBlocks());
    this.progress = new RewriteLimit(settings.rewriteLimit());
    this.isolated = root.hasTrait(IsolatedFromAbove.class);
    this.ungathered = Walk.next(root, root);
  }

  /** Returns the next isolated op within, which must settle first, or null if there is no more. */
  public @Nullable Operation nextIsolatedOp() {
    for (Operation op = ungathered; op != null; op = Walk.next(op, root)) {
      ops.push(op);
      if (op.getRegionCount() > 0) {
        if (OpFacts.ALL.get(op).isIsolated) {
          ungathered = Walk.skip(op, root);
          return op;
        }
        holders.push(op);
      }
    }
    ungathered = null;
    return null;
  }

  /** Runs rounds until one changes nothing, and returns whether any did. */
  public boolean reach() {
    progress.allowFor(ops.size);
    boolean changedAtAll = false;
    boolean changed = true;
    for (int round = 0; changed && round < settings.maxRounds(); round++) {
      if (round > 0) {
        gatherAgain();
        rewriter = new Rewriter(queue); // The old one remembers exits that may be gone.
      }
      DeadCode deadCode = new DeadCode();
      changedAtAll |= cleanBlocks();
      changedAtAll |= new ConstantPool(root).addAll(ops);
      queue.startRound(ops);
      changed = deadCode.eraseAll(ops);
      changed |= drain(Pattern.on(Operation.class, deadCode));
      changedAtAll |= changed;
    }
    settled.add(root);
    return changedAtAll;
  }

  private void gatherAgain() {
    ops.clear();
    holders.clear();
    ungathered = Walk.next(root, root);
    for (Operation op = nextIsolatedOp(); op != null; op = nextIsolatedOp()) {
      // An isolated op that a pattern has made had no run of its own, so this run covers it.
      if (!settled.contains(op)) {
        holders.push(op);
        ungathered = Walk.next(op, root);
      }
    }
  }

  private boolean cleanBlocks() {
    boolean changed = cleanBlocks(root);
    for (int i = 0; i < holders.size; i++) {
      changed |= !holders.get(i).isErased() && cleanBlocks(holders.get(i));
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

  private boolean drain(Pattern deadCode) {
    boolean changed = false;
    do {
      while (queue.lostAnEdge.size > 0) {
        Block block = queue.lostAnEdge.pop();
        if (!block.isErased() && block.getRegion() != null && !block.isEntry()) {
          reconsider(block);
        }
      }
      unreachable.searchIfEarned();
      changed |= visitUntilBlocksChange(deadCode);
    } while (!isDrained);
    return changed;
  }

  /** Most visits leave the blocks alone, and the JIT is done sooner with a loop that does too. */
  private boolean visitUntilBlocksChange(Pattern deadCode) {
    boolean changed = false;
    do {
      Operation op = queue.next();
      isDrained = op == null;
      if (op == null) {
        break;
      }
      changed |= isInScope(op) && visit(op, deadCode);
    } while (!unreachable.countVisit() && queue.lostAnEdge.size == 0);
    return changed;
  }

  /** Without this, each branch in a chain of constant conditions would need a round of its own. */
  private void reconsider(Block block) {
    Edge only = block.getOnlyIncomingEdge();
    if (only != null) {
      queue.modified(only.getOwner());
    }
    unreachable.suspect(block);
  }

  /**
   * If the root is not isolated, the ops that define its operands get queued but are outside it.
   */
  private boolean isInScope(Operation op) {
    return op != root
        && op.getBlock() != null
        && !unreachable.hold(op)
        && (isolated || root.contains(op));
  }

  private boolean visit(Operation op, Pattern deadCode) {
    if (!op.hasUses() && deadCode.tryRewrite(op, rewriter)) {
      return true;
    }
    for (Pattern pattern : patterns.patternsFor(op)) {
      rewriter.startAt(op);
      if (pattern.tryRewrite(op, rewriter)) {
        progress.count(pattern, op);
        queue.addFirst(op);
        return true;
      }
      if (op.isErased()) {
        throw op.error("was erased by " + pattern + ", which then reported no change");
      }
    }
    return false;
  }
}
