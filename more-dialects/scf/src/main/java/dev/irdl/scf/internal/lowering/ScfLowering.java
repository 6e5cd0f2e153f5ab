package dev.irdl.scf.internal.lowering;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Walk;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionRewriter;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.scf.ConditionOp;
import dev.irdl.scf.ExecuteRegionOp;
import dev.irdl.scf.ForOp;
import dev.irdl.scf.ForallOp;
import dev.irdl.scf.IfOp;
import dev.irdl.scf.InParallelOp;
import dev.irdl.scf.IndexSwitchOp;
import dev.irdl.scf.ParallelOp;
import dev.irdl.scf.ReduceOp;
import dev.irdl.scf.ReduceReturnOp;
import dev.irdl.scf.Scf;
import dev.irdl.scf.WhileOp;
import dev.irdl.scf.YieldOp;
import dev.irdl.trait.Effects;

/** The conversion from scf to cf. Each visit returns whether it lowered its op. */
public final class ScfLowering implements Scf.Visitor<Boolean> {
  private final ConversionRewriter rewriter;

  private ScfLowering(ConversionRewriter rewriter) {
    this.rewriter = rewriter;
  }

  /** Lowers all that an op holds, or else changes nothing. */
  public static void apply(Operation root) {
    // A conversion undoes nothing, so all that could fail is checked first.
    Effects.Cache effects = new Effects.Cache();
    for (Operation op : Walk.postOrder(root)) {
      if (isLowered(op, root)) {
        requireLowerable(op, root, effects);
      }
    }
    StackAllocations.keepFromPilingUp(root, op -> isLowered(op, root));

    ConversionTarget target =
        ConversionTarget.empty().allowingIf(Operation.class, op -> !isLowered(op, root));
    // snippet: visitor
    Conversion.to(target)
        .tryConvert(Scf.dialect(), (op, rewriter) -> new ScfLowering(rewriter).visit(op))
        .lastToFirst()
        .build()
        .applyPartial(root);
    // end snippet
  }

  /** Terminators go with the ops that they end, and the root stays. */
  private static boolean isLowered(Operation op, Operation root) {
    return op.getRegionCount() > 0
        && Scf.dialect().indexOf(op.getDefinition()) >= 0
        && !op.hasTrait(Terminator.class)
        && !op.equals(root);
  }

  private static void requireLowerable(Operation op, Operation root, Effects.Cache effects) {
    if (effects.mayLeaveThroughRegisteredOp(op)) {
      throw op.error(
          "cannot become branches, as a terminator within it may leave it early; lower that first, or give it the trait YieldsToParent if it only yields");
    }
    if (op instanceof ForallOp && op.getResultCount() > 0) {
      throw op.error(
          "cannot become branches while it has shared tensors; turn those into buffers first");
    }
    Operation parent = requireNonNull(op.getParentOp());
    Operation holder =
        parent instanceof ReduceOp && !parent.equals(root)
            ? requireNonNull(parent.getParentOp())
            : parent;
    if (!isLowered(holder, root) && !BlockSplice.hasRoom(op)) {
      throw op.error(
          "cannot become branches, as the '"
              + parent.getName()
              + "' around it can hold only one block");
    }
  }

  @Override
  public Boolean visitForOp(ForOp op) {
    LoopLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitWhileOp(WhileOp op) {
    LoopLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitParallelOp(ParallelOp op) {
    LoopLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitForallOp(ForallOp op) {
    LoopLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitIfOp(IfOp op) {
    BranchLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitIndexSwitchOp(IndexSwitchOp op) {
    BranchLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitExecuteRegionOp(ExecuteRegionOp op) {
    BranchLowering.lower(op, rewriter);
    return true;
  }

  @Override
  public Boolean visitYieldOp(YieldOp op) {
    return declineTerminator();
  }

  @Override
  public Boolean visitConditionOp(ConditionOp op) {
    return declineTerminator();
  }

  @Override
  public Boolean visitReduceOp(ReduceOp op) {
    return declineTerminator();
  }

  @Override
  public Boolean visitReduceReturnOp(ReduceReturnOp op) {
    return declineTerminator();
  }

  @Override
  public Boolean visitInParallelOp(InParallelOp op) {
    return declineTerminator();
  }

  private boolean declineTerminator() {
    return rewriter.decline("a terminator is lowered with the op around it");
  }
}
