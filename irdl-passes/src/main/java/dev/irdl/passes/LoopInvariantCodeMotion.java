package dev.irdl.passes;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.pass.Pass;
import dev.irdl.trait.EffectCache;
import dev.irdl.trait.Effects;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.LoopLike;
import dev.irdl.verify.DominatorTree;
import java.util.List;

/**
 * The {@code loop-invariant-code-motion} pass: moves an op out of a {@link LoopLike} op if it uses
 * no value of the loop. As the loop might not have run it, the op must be {@linkplain
 * Effects#isSpeculatable speculatable}.
 */
public final class LoopInvariantCodeMotion implements Pass {
  /** Creates the pass. */
  public LoopInvariantCodeMotion() {}

  @Override
  public String name() {
    return "loop-invariant-code-motion";
  }

  @Override
  public String description() {
    return "Move ops out of the loops in which they do not vary";
  }

  @Override
  public void run(Operation root) {
    EffectCache effects = new EffectCache();
    // Inner loops come first, so that an op can leave several.
    for (Operation op : Walk.postOrder(root)) {
      if (op instanceof LoopLike loop
          && !op.equals(root)
          && !op.hasTrait(IsolatedFromAbove.class)) {
        for (Region region : loop.loopRegions()) {
          hoist(region, op, effects);
        }
      }
    }
  }

  private static void hoist(Region region, Operation loop, EffectCache effects) {
    List<Block> blocks =
        region.getBlockCount() > 1 ? new DominatorTree(region).preOrder() : region.getBlocks();
    for (Block block : blocks) {
      for (Operation op : block) {
        if (effects.isSpeculatable(op)
            && effects.isRemovable(op)
            && !op.hasTrait(HasParent.Rule.class)
            && isInvariant(op, region)) {
          op.moveBefore(loop);
        }
      }
    }
  }

  /**
   * A value that the op can see comes from the op itself, from this very region, or from outside.
   */
  private static boolean isInvariant(Operation root, Region region) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      for (int i = 0; i < op.getOperandCount(); i++) {
        if (region.equals(requireNonNull(op.getOperand(i).getBlock()).getRegion())) {
          return false;
        }
      }
    }
    return true;
  }
}
