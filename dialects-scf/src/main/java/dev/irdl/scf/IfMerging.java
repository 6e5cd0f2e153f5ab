package dev.irdl.scf;

import static java.util.Objects.requireNonNull;

import dev.irdl.arith.Arith;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.List;

/** The canonical forms that make one {@code scf.if} of two. */
final class IfMerging {
  private IfMerging() {}

  /** Merges an op into the one before it, if their conditions are equal or opposite. */
  static boolean mergeIntoPrevious(IfOp second, Rewriter rewriter) {
    if (!(second.getPrevious() instanceof IfOp first)) {
      return false;
    }
    boolean same = first.condition().equals(second.condition());
    boolean opposite =
        first.condition().equals(IfForms.negationOf(second.condition()))
            || second.condition().equals(IfForms.negationOf(first.condition()));
    if ((!same && !opposite) || rewriter.mayExitEarly(first) || rewriter.mayExitEarly(second)) {
      return false;
    }
    int count = first.getResultCount();
    Block ifTrue = (same ? second.thenRegion() : second.elseRegion()).getFirst();
    Block ifFalse = (same ? second.elseRegion() : second.thenRegion()).getFirst();
    rewriter.modify(
        first,
        () -> {
          if (ifTrue != null) {
            append(ifTrue, first.thenBlock(), first, rewriter);
          }
          if (ifFalse != null) {
            append(ifFalse, first.ensureElseBlock(), first, rewriter);
          }
          first.addResults(second.getResultTypes());
        });
    rewriter.replace(second, Lists.from(first.getResults(), count));
    return true;
  }

  private static void append(Block source, Block target, IfOp owner, Rewriter rewriter) {
    Operation exit = target.getTerminator();
    // Within one branch, the owner's results are what that branch yields.
    for (Use use :
        InnerUses.matching(
            value -> owner.equals(value.getDefiningOp()), requireNonNull(source.getRegion()))) {
      rewriter.modify(
          use.getOwner(), () -> use.set(exit.getOperand(((OpResult) use.get()).getIndex())));
    }
    List<Value> more = Inlining.before(source, exit, List.of(), rewriter);
    rewriter.modify(exit, () -> exit.replaceOperands(Lists.concat(exit.getOperands(), more)));
  }

  /** Tests both conditions at once, if an op holds only another and both do nothing otherwise. */
  static boolean mergeNested(IfOp outer, Rewriter rewriter) {
    Operation exit = outer.thenBlock().getTerminator();
    if (!(outer.thenBlock().getFirst() instanceof IfOp inner)
        || !exit.equals(inner.getNext())
        || !outer.hasIdleElse()
        || !inner.hasIdleElse()
        || rewriter.mayExitEarly(outer)) {
      return false;
    }
    for (int i = 0; i < outer.getResultCount(); i++) {
      if (!(exit.getOperand(i) instanceof OpResult result)
          || !inner.equals(result.getDefiningOp())
          || !elseYield(inner, result.getIndex()).equals(elseYield(outer, i))) {
        return false;
      }
    }
    // An andi would be poison if the inner condition is, even where the outer guards against that.
    Value both =
        Arith.select(
            rewriter, outer.condition(), inner.condition(), Arith.constant(rewriter, false));
    rewriter.modify(outer, () -> outer.setCondition(both));
    return Inlining.replace(inner, inner.thenBlock(), List.of(), rewriter);
  }

  private static Value elseYield(IfOp op, int index) {
    return op.elseRegion().getEntry().getTerminator().getOperand(index);
  }
}
