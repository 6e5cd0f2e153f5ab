package dev.irdl.scf;

import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The canonical forms of {@code scf.for}. */
final class ForForms {
  private ForForms() {}

  /** Removes a loop that never runs, and unwraps one that runs once. */
  static boolean resolveShortLoop(ForOp loop, Rewriter rewriter) {
    IndexRange range = loop.range();
    if (range.neverRuns() && !Inlining.usesResultOf(loop, loop)) {
      rewriter.replace(loop, loop.initial());
      return true;
    }
    return range.runsOnce()
        && Inlining.replace(
            loop, loop.block(), Lists.concat(List.of(loop.lowerBound()), loop.initial()), rewriter);
  }

  /** Forwards the carried values that never change, or that always equal an earlier one. */
  static boolean forwardCarried(ForOp loop, Rewriter rewriter) {
    if (loop.getResultCount() == 0 || rewriter.mayExitEarly(loop)) {
      return false;
    }
    List<Value> initial = loop.initial();
    List<Value> carried = loop.carried();
    List<Value> next = Bodies.yielded(loop.block());

    Map<List<Value>, Integer> placesBySources = new HashMap<>();
    boolean changed = false;
    for (int i = 0; i < initial.size(); i++) {
      Value result = loop.getResult(i);
      Integer twin =
          initial.size() == 1
              ? null
              : placesBySources.putIfAbsent(List.of(initial.get(i), next.get(i)), i);
      if (next.get(i).equals(carried.get(i)) || next.get(i).equals(initial.get(i))) {
        changed |= Pruning.forward(carried.get(i), initial.get(i), rewriter);
        changed |= Pruning.forward(result, initial.get(i), rewriter);
      } else if (twin != null) {
        changed |= Pruning.forward(carried.get(i), carried.get(twin), rewriter);
        changed |= Pruning.forward(result, loop.getResult(twin), rewriter);
      } else if (Bodies.isOutside(next.get(i), loop) && loop.range().runsAtLeastOnce()) {
        changed |= Pruning.forward(result, next.get(i), rewriter);
      }
    }
    return changed;
  }

  static boolean dropUnusedCarried(ForOp loop, Rewriter rewriter) {
    if (Pruning.usesAllResults(loop) || rewriter.mayExitEarly(loop)) {
      return false;
    }
    BitSet unused = Pruning.unused(loop.results());
    unused.and(Pruning.unused(loop.carried()));
    if (unused.isEmpty()) {
      return false;
    }
    Pruning.dropOperands(loop.block().getTerminator(), 0, unused, rewriter);
    Pruning.dropArguments(loop.block(), 1, unused);
    Pruning.dropOperands(loop, loop.getOperandCount() - loop.getResultCount(), unused, rewriter);
    Pruning.dropResults(loop, unused, rewriter);
    return true;
  }
}
