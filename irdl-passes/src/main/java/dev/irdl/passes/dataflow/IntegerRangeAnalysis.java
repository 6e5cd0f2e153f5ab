package dev.irdl.passes.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.Repair;
import dev.irdl.passes.internal.dataflow.OpTable;
import dev.irdl.passes.internal.dataflow.Ranges;
import java.util.Optional;

/**
 * Finds an {@link IntegerRange} for each integer, from constants and from what ops state as {@link
 * HasIntegerRanges}. It is immutable.
 *
 * <pre>{@code
 * ValueFacts<IntegerRange> ranges = IntegerRangeAnalysis.standard().solve(module);
 * boolean isNatural = ranges.of(index).map(range -> range.signedMin() >= 0).orElse(true);
 * }</pre>
 */
public final class IntegerRangeAnalysis {
  private static final IntegerRangeAnalysis STANDARD = new IntegerRangeAnalysis(OpTable.empty());

  private final OpTable<HasIntegerRanges> rules;

  private IntegerRangeAnalysis(OpTable<HasIntegerRanges> rules) {
    this.rules = rules;
  }

  /** Returns the analysis that knows what ops state themselves. */
  public static IntegerRangeAnalysis standard() {
    return STANDARD;
  }

  /**
   * Returns this analysis with a rule for ops of a class or an interface. It takes the place of
   * what they state, and of earlier rules.
   */
  public <O> IntegerRangeAnalysis with(Class<O> kind, Rule<O> rule) {
    return new IntegerRangeAnalysis(
        rules.with(kind, op -> (defined, ranges) -> rule.rangeOf(op, defined, ranges)));
  }

  /**
   * Analyses all that an op holds. Only values of a type that {@linkplain IntegerRange#supports has
   * ranges} may be asked about.
   */
  public ValueFacts<IntegerRange> solve(Operation root) {
    ValueFacts<Optional<IntegerRange>> facts = new Ranges(rules).solve(root);
    return value -> facts.of(value).map(fact -> Ranges.orFull(fact, value));
  }

  /** Does to all that an op holds what {@code int-range-optimizations} does. */
  public void optimize(Operation root) {
    new Ranges(rules).optimize(root);
    Repair.applyAll(root);
  }

  /**
   * Bounds what ops of one class define.
   *
   * @param <O> the class
   */
  @FunctionalInterface
  public interface Rule<O> {
    /** Answers for an op as {@link HasIntegerRanges#rangeOf} would. */
    IntegerRange rangeOf(O op, Value defined, HasIntegerRanges.Ranges ranges);
  }
}
