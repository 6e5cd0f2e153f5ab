package dev.irdl.scf.internal.rewrite;

import dev.irdl.arith.Arith;
import dev.irdl.arith.XOrIOp;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.IfOp;
import dev.irdl.trait.ConstantLike;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The canonical forms of one {@code scf.if}. */
public final class IfPatterns {
  private IfPatterns() {}

  public static boolean resolveConstantCondition(IfOp op, Rewriter rewriter) {
    if (!(ConstantLike.valueOf(op.condition()) instanceof IntegerAttr known)) {
      return false;
    }
    Block taken = known.isZero() ? op.elseRegion().getFirst() : op.thenBlock();
    if (taken == null) {
      rewriter.erase(op);
      return true;
    }
    return Inlining.replace(op, taken, List.of(), rewriter);
  }

  /** Swaps the regions rather than negate the condition. */
  public static boolean dropNegation(IfOp op, Rewriter rewriter) {
    Value negated = negationOf(op.condition());
    if (negated == null || op.elseRegion().isEmpty()) {
      return false;
    }
    rewriter.modify(
        op,
        () -> {
          op.setCondition(negated);
          Region first = Bodies.take(op.thenRegion());
          op.thenRegion().takeBlocks(op.elseRegion());
          op.elseRegion().takeBlocks(first);
        });
    return true;
  }

  /** Returns the value that a condition negates, or null. */
  static @Nullable Value negationOf(Value condition) {
    return condition.getDefiningOp() instanceof XOrIOp xor
            && IntegerAttr.TRUE.equals(ConstantLike.valueOf(xor.rhs()))
            && !xor.lhs().equals(condition)
        ? xor.lhs()
        : null;
  }

  public static boolean dropEmptyElse(IfOp op, Rewriter rewriter) {
    Block otherwise = op.elseRegion().getFirst();
    if (otherwise == null || op.getResultCount() > 0 || !Bodies.onlyYields(otherwise)) {
      return false;
    }
    rewriter.eraseBlocks(List.of(otherwise));
    return true;
  }

  /** Selects each result for which both regions yield a value from outside. */
  public static boolean selectResults(IfOp op, Rewriter rewriter) {
    if (op.getResultCount() == 0 || rewriter.mayExitEarly(op)) {
      return false;
    }
    boolean changed = false;
    for (int i = 0; i < op.getResultCount(); i++) {
      Value ifTrue = op.thenBlock().getTerminator().getOperand(i);
      Value ifFalse = op.elseRegion().getEntry().getTerminator().getOperand(i);
      if (op.getResult(i).hasUses()
          && Bodies.isOutside(ifTrue, op)
          && Bodies.isOutside(ifFalse, op)
          && !op.equals(ifTrue.getDefiningOp())
          && !op.equals(ifFalse.getDefiningOp())) {
        rewriter.replaceAllUses(
            op.getResult(i), Arith.select(rewriter, op.condition(), ifTrue, ifFalse));
        changed = true;
      }
    }
    return changed;
  }

  /** Makes the condition a constant within each region. */
  public static boolean propagateCondition(IfOp op, Rewriter rewriter) {
    Value condition = op.condition();
    if (condition.hasOneUse() || ConstantLike.valueOf(condition) != null) {
      return false;
    }
    boolean changed = false;
    for (Region region : op.getRegions()) {
      List<Use> uses = InnerUses.of(condition, region);
      if (!uses.isEmpty()) {
        Value truth = Arith.constant(rewriter, region.equals(op.thenRegion()));
        InnerUses.redirect(uses, unused -> truth, rewriter);
        changed = true;
      }
    }
    return changed;
  }
}
