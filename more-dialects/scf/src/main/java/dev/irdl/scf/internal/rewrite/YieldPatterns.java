package dev.irdl.scf.internal.rewrite;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.YieldOp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The canonical forms of the ops whose results are what any one of their blocks yields. */
public final class YieldPatterns {
  private YieldPatterns() {}

  /**
   * Replaces a result that is always the same outside value, or always equal to an earlier result.
   */
  public static boolean forwardResults(Operation op, Rewriter rewriter) {
    if (op.getResultCount() == 0) {
      return false;
    }
    List<YieldOp> yields = yieldsOf(op, rewriter);
    Map<List<Value>, Value> resultsBySources = new HashMap<>();
    boolean changed = false;
    for (int i = 0; i < op.getResultCount() && !yields.isEmpty(); i++) {
      List<Value> sources = new ArrayList<>(yields.size());
      for (YieldOp exit : yields) {
        sources.add(exit.getOperand(i));
      }
      Value result = op.getResult(i);
      Value first = sources.get(0);
      boolean isFixed =
          Bodies.isOutside(first, op) && Collections.frequency(sources, first) == sources.size();
      Value twin = op.getResultCount() == 1 ? null : resultsBySources.putIfAbsent(sources, result);
      if (isFixed || twin != null) {
        changed |= Pruning.forward(result, isFixed ? first : requireNonNull(twin), rewriter);
      }
    }
    return changed;
  }

  public static boolean dropUnusedResults(Operation op, Rewriter rewriter) {
    List<YieldOp> yields = Pruning.usesAllResults(op) ? List.of() : yieldsOf(op, rewriter);
    if (yields.isEmpty()) {
      return false;
    }
    BitSet unused = Pruning.unused(op.getResults());
    for (YieldOp exit : yields) {
      Pruning.dropOperands(exit, 0, unused, rewriter);
    }
    Pruning.dropResults(op, unused, rewriter);
    return true;
  }

  /** Returns the yields of an op, or none if it may also be left in some other way. */
  public static List<YieldOp> yieldsOf(Operation op, Rewriter rewriter) {
    if (rewriter.mayExitEarly(op)) {
      return List.of();
    }
    List<YieldOp> yields = new ArrayList<>();
    for (int i = 0; i < op.getRegionCount(); i++) {
      for (Block block = op.getRegion(i).getFirst(); block != null; block = block.getNext()) {
        if (block.getTerminator() instanceof YieldOp exit) {
          yields.add(exit);
        } else if (block.getTerminator().getSuccessorCount() == 0) {
          return List.of();
        }
      }
    }
    return yields;
  }
}
