package dev.irdl.scf.internal.rewrite;

import dev.irdl.arith.Arith;
import dev.irdl.ir.Mapping;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.IfOp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The canonical forms that make one {@code scf.if} of two. */
public final class IfMerging {
  /** Above this many results, a whole run of ifs merges at once, as each merge copies them all. */
  private static final int FEW_RESULTS = 16;

  private IfMerging() {}

  /** Makes one op of a run whose conditions are equal or opposite. */
  public static boolean mergeNeighbours(IfOp op, Rewriter rewriter) {
    IfOp first =
        op.getPrevious() instanceof IfOp previous
                && previous.getResultCount() <= FEW_RESULTS
                && canMerge(previous, op, rewriter)
            ? previous
            : op;
    List<IfOp> followers = new ArrayList<>();
    for (Operation next = first.getNext();
        next instanceof IfOp follower && canMerge(first, follower, rewriter);
        next = next.getNext()) {
      followers.add(follower);
    }
    if (followers.isEmpty()) {
      return false;
    }
    merge(first, followers, rewriter);
    return true;
  }

  private static boolean canMerge(IfOp first, IfOp second, Rewriter rewriter) {
    return (first.condition().equals(second.condition())
            || first.condition().equals(IfPatterns.negationOf(second.condition()))
            || second.condition().equals(IfPatterns.negationOf(first.condition())))
        && !rewriter.mayExitEarly(first)
        && !rewriter.mayExitEarly(second);
  }

  private static void merge(IfOp first, List<IfOp> followers, Rewriter rewriter) {
    List<Value> results = followers.stream().flatMap(op -> op.getResults().stream()).toList();
    int count = first.getResultCount();
    rewriter.modify(
        first,
        () -> {
          extendBranch(first, true, followers, rewriter);
          extendBranch(first, false, followers, rewriter);
          first.addResults(Value.typesOf(results));
        });
    rewriter.replaceAllUses(results, Lists.from(first.getResults(), count));
    followers.forEach(rewriter::erase);
  }

  /** Appends to a branch of the first op what the followers do when that branch is taken. */
  private static void extendBranch(
      IfOp first, boolean taken, List<IfOp> followers, Rewriter rewriter) {
    Map<IfOp, Region> sources = new LinkedHashMap<>();
    for (IfOp follower : followers) {
      boolean same = first.condition().equals(follower.condition());
      sources.put(follower, same == taken ? follower.thenRegion() : follower.elseRegion());
    }
    sources.values().removeIf(Region::isEmpty);
    if (sources.isEmpty()) {
      return;
    }
    Operation exit = (taken ? first.thenBlock() : first.ensureElseBlock()).getTerminator();
    List<Value> operands = new ArrayList<>(exit.getOperands());
    // Within one branch, the results of the earlier ops are what that branch yields.
    Mapping yielded = new Mapping().putAll(first.getResults(), operands);
    sources.forEach(
        (follower, source) -> {
          if (!operands.isEmpty()) {
            InnerUses.redirect(
                InnerUses.matching(value -> !yielded.get(value).equals(value), source),
                yielded::get,
                rewriter);
          }
          List<Value> more = Inlining.before(source.getEntry(), exit, List.of(), rewriter);
          yielded.putAll(follower.getResults(), more);
          operands.addAll(more);
        });
    rewriter.modify(exit, () -> exit.replaceOperands(operands));
  }

  /** Tests both conditions at once, if an op holds only another and both do nothing otherwise. */
  public static boolean mergeNested(IfOp outer, Rewriter rewriter) {
    Operation exit = outer.thenBlock().getTerminator();
    if (!(outer.thenBlock().getFirst() instanceof IfOp inner)
        || !exit.equals(inner.getNext())
        || !Bodies.hasEmptyElse(outer)
        || !Bodies.hasEmptyElse(inner)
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
