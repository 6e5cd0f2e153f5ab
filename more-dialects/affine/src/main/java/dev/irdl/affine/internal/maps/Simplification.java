package dev.irdl.affine.internal.maps;

import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.ApplyOp;
import dev.irdl.affine.ForOp;
import dev.irdl.affine.internal.rules.Roles;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Simplifies the bounds of loops and the conditions of ifs: it takes in constants, and the maps of
 * the {@code affine.apply} ops that compute the operands.
 */
public final class Simplification {
  // A chain of applies can double a map at each link, and many loops can share one chain.
  private static final int MOST_APPLIES = 32;
  private static final int MOST_LEAVES = 1000;

  private static final int MOST_ROUNDS = 5;

  private Simplification() {}

  /** Returns the simplest form of a map, with the same number of results. */
  public static AppliedMap simplified(AppliedMap applied) {
    return settle(applied, Simplification::step);
  }

  /** Returns the simplest form of a bound. */
  public static AppliedMap bound(AppliedMap applied, Extreme extreme) {
    return settle(applied, bound -> withoutNeedlessResults(step(bound), extreme));
  }

  /** Returns the simplest form of the expressions of a set. As in MLIR, few are flattened. */
  public static AppliedMap condition(AppliedMap applied) {
    return settle(applied, set -> firstApplied(set) < 0 ? tidy(set) : step(set));
  }

  /**
   * Repeats a step until nothing changes, so that simplifying the outcome again changes nothing.
   */
  private static AppliedMap settle(AppliedMap start, UnaryOperator<AppliedMap> step) {
    AppliedMap current = start;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      AppliedMap next = step.apply(current);
      if (next.equals(current)) {
        return current;
      }
      current = next;
    }
    return start;
  }

  private static AppliedMap step(AppliedMap applied) {
    AppliedMap composed = composed(applied);
    AppliedMap whole = tidy(composed);
    AppliedMap flat =
        whole.withResults(whole.results().stream().map(AffineExpr::flattened).toList());
    return flat.equals(composed) ? whole : tidy(flat);
  }

  private static AppliedMap tidy(AppliedMap applied) {
    return Renumbering.byRoles(applied, Roles::glance).orElse(applied);
  }

  /** Drops the results that can never decide, and those that repeat the one before. */
  private static AppliedMap withoutNeedlessResults(AppliedMap bound, Extreme extreme) {
    List<AffineExpr> results = bound.results();
    if (results.size() == 1) {
      return bound;
    }
    // Flipping all bits reverses the order, so that the least result decides in either case.
    List<IntegerRange> ranges =
        results.stream()
            .map(result -> Evaluation.range(bound, result, Simplification::rangeOf))
            .map(range -> extreme == Extreme.LEAST ? range : range.not())
            .toList();
    int tightest = 0;
    for (int i = 1; i < ranges.size(); i++) {
      tightest = ranges.get(i).signedMax() <= ranges.get(tightest).signedMax() ? i : tightest;
    }
    List<AffineExpr> kept = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      boolean mayDecide =
          i == tightest || ranges.get(i).signedMin() < ranges.get(tightest).signedMax();
      if (mayDecide && (kept.isEmpty() || !kept.get(kept.size() - 1).equals(results.get(i)))) {
        kept.add(results.get(i));
      }
    }
    return bound.withResults(kept);
  }

  /** Bounds the index of a loop by the constants in its own bounds, and no other value. */
  private static IntegerRange rangeOf(Value value) {
    IntegerRange any = IntegerRange.full(Types.INDEX);
    Block block = value.getBlock();
    return block != null && block.getParentOp() instanceof ForOp loop && value.equals(loop.index())
        ? loop.rangeOf(value, operand -> any)
        : any;
  }

  /** Takes in all applies, or none if that is too much or not affine. */
  private static AppliedMap composed(AppliedMap start) {
    AppliedMap current = start;
    for (int applies = 0; firstApplied(current) >= 0; applies++) {
      AppliedMap outer = current;
      current = Renumbering.ifAffine(() -> compose(outer, firstApplied(outer))).orElse(null);
      if (current == null || applies == MOST_APPLIES || leafCount(current) > MOST_LEAVES) {
        return start;
      }
    }
    return current;
  }

  private static int firstApplied(AppliedMap applied) {
    return IntStream.range(0, applied.operands().size())
        .filter(i -> applied.operands().get(i).getDefiningOp() instanceof ApplyOp)
        .findFirst()
        .orElse(-1);
  }

  private static int leafCount(AppliedMap applied) {
    return applied.results().stream()
        .mapToInt(result -> result.reduce(leaf -> 1, (binary, lhs, rhs) -> lhs + rhs))
        .sum();
  }

  /** Replaces an operand with the map that computes it, whose inputs come after the others. */
  private static AppliedMap compose(AppliedMap outer, int operand) {
    AppliedMap inner =
        tidy(outer.operands().get(operand).getDefiningOp(ApplyOp.class).orElseThrow().applied());
    List<Value> dims = new ArrayList<>();
    List<Value> symbols = new ArrayList<>();
    List<AffineExpr> inputs = append(outer, operand, dims, symbols);
    inputs.add(operand, substitute(inner, append(inner, -1, dims, symbols)).get(0));
    return new AppliedMap(
        new AffineMap(dims.size(), symbols.size(), substitute(outer, inputs)),
        Stream.concat(dims.stream(), symbols.stream()).toList());
  }

  /**
   * Adds all but one of a map's operands to the dimensions and symbols, and returns their places.
   */
  private static List<AffineExpr> append(
      AppliedMap applied, int skipped, List<Value> dims, List<Value> symbols) {
    List<AffineExpr> places = new ArrayList<>();
    for (int i = 0; i < applied.operands().size(); i++) {
      if (i != skipped) {
        boolean isDim = i < applied.map().dimCount();
        places.add(isDim ? AffineExpr.dim(dims.size()) : AffineExpr.symbol(symbols.size()));
        (isDim ? dims : symbols).add(applied.operands().get(i));
      }
    }
    return places;
  }

  private static List<AffineExpr> substitute(AppliedMap applied, List<AffineExpr> inputs) {
    int dims = applied.map().dimCount();
    return applied.results().stream()
        .map(
            result ->
                result.substitute(inputs.subList(0, dims), inputs.subList(dims, inputs.size())))
        .toList();
  }
}
