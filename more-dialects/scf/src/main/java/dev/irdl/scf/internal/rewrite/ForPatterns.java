package dev.irdl.scf.internal.rewrite;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ForOp;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The canonical forms of {@code scf.for}. */
public final class ForPatterns {
  private ForPatterns() {}

  /** Removes a loop that never runs, and unwraps one that runs once. */
  public static boolean resolveShortLoop(ForOp loop, Rewriter rewriter) {
    IndexRange range = IndexRange.of(loop);
    if (range.neverRuns() && !Inlining.usesResultOf(loop, loop)) {
      rewriter.replace(loop, loop.initial());
      return true;
    }
    return range.runsOnce()
        && Inlining.replace(
            loop, loop.block(), Lists.concat(List.of(loop.lowerBound()), loop.initial()), rewriter);
  }

  /** Forwards the carried values that never change, or that always equal an earlier one. */
  public static boolean forwardCarried(ForOp loop, Rewriter rewriter) {
    if (loop.getResultCount() == 0 || rewriter.mayExitEarly(loop)) {
      return false;
    }
    List<Value> initial = loop.initial();
    List<Value> carried = loop.carried();
    Operation exit = loop.block().getTerminator();
    Map<List<Value>, Integer> placesBySources = new HashMap<>();
    Deque<Integer> pending = new ArrayDeque<>(IntStream.range(0, initial.size()).boxed().toList());
    BitSet forwarded = new BitSet();
    boolean changed = false;
    while (!pending.isEmpty()) {
      int i = pending.pop();
      if (forwarded.get(i)) {
        continue;
      }
      Value next = exit.getOperand(i);
      boolean isFixed = next.equals(carried.get(i)) || next.equals(initial.get(i));
      Integer twin = isFixed ? null : placesBySources.putIfAbsent(List.of(initial.get(i), next), i);
      int same = twin == null ? i : twin;
      if (isFixed || same != i) {
        forwarded.set(i);
        // The carried values that this one is yielded to may now be invariant or duplicates too.
        carried.get(i).getUses().stream()
            .filter(use -> use.getOwner().equals(exit))
            .forEach(use -> pending.add(use.getIndex()));
        changed |=
            Pruning.forward(carried.get(i), isFixed ? initial.get(i) : carried.get(same), rewriter);
        changed |=
            Pruning.forward(
                loop.getResult(i), isFixed ? initial.get(i) : loop.getResult(same), rewriter);
      } else if (Bodies.isOutside(next, loop) && IndexRange.of(loop).runsAtLeastOnce()) {
        changed |= Pruning.forward(loop.getResult(i), next, rewriter);
      }
    }
    return changed;
  }

  public static boolean dropUnusedCarried(ForOp loop, Rewriter rewriter) {
    if (Pruning.usesAllResults(loop) || rewriter.mayExitEarly(loop)) {
      return false;
    }
    CarriedValues values = new CarriedValues(loop);
    List<Value> carried = loop.carried();
    Pruning.unused(loop.results()).stream()
        .forEach(i -> values.add(carried.get(i), loop.block().getTerminator().getUse(i)));
    if (!values.release(rewriter)) {
      return false;
    }
    BitSet unused = values.released(carried);
    Pruning.dropOperands(loop.block().getTerminator(), 0, unused, rewriter);
    Pruning.dropArguments(loop.block(), 1, unused);
    Pruning.dropOperands(loop, loop.getOperandCount() - loop.getResultCount(), unused, rewriter);
    Pruning.dropResults(loop, unused, rewriter);
    return true;
  }
}
