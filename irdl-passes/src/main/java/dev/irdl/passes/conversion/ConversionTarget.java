package dev.irdl.passes.conversion;

import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Says which ops may remain after a conversion and which may not. A rule for a class of ops
 * outranks one for a dialect, and otherwise the latest rule decides. It is immutable.
 */
public final class ConversionTarget {
  /** What the rules say about an op. */
  enum Legality {
    LEGAL,
    ILLEGAL,
    UNKNOWN
  }

  private record Rule(Class<?> kind, Predicate<Operation> isLegal) {}

  private static final ConversionTarget EMPTY = new ConversionTarget(Map.of(), List.of());

  private final Map<String, Legality> dialects;
  private final List<Rule> latestFirst;

  private ConversionTarget(Map<String, Legality> dialects, List<Rule> latestFirst) {
    this.dialects = dialects;
    this.latestFirst = latestFirst;
  }

  /** Returns the target that knows of no op. */
  public static ConversionTarget empty() {
    return EMPTY;
  }

  /** Returns this target with the ops of some dialects legal. */
  public ConversionTarget allowing(Dialect... legal) {
    return with(legal, Legality.LEGAL);
  }

  /** Returns this target with the ops of a class or an interface legal. */
  public ConversionTarget allowing(Class<?> kind) {
    return allowingIf(kind, op -> true);
  }

  /** Returns this target with the ops of some dialects illegal. */
  public ConversionTarget forbidding(Dialect... illegal) {
    return with(illegal, Legality.ILLEGAL);
  }

  /** Returns this target with the ops of a class or an interface illegal. */
  public ConversionTarget forbidding(Class<?> kind) {
    return allowingIf(kind, op -> false);
  }

  /** Returns this target with the ops of a class legal if they pass a test, and else illegal. */
  public <O> ConversionTarget allowingIf(Class<O> kind, Predicate<? super O> test) {
    return withRule(kind, op -> test.test(op.as(kind).orElseThrow()));
  }

  ConversionTarget withRule(Class<?> kind, Predicate<Operation> isLegal) {
    List<Rule> rules = new ArrayList<>(latestFirst);
    rules.add(0, new Rule(kind, isLegal));
    return new ConversionTarget(dialects, rules);
  }

  private ConversionTarget with(Dialect[] named, Legality legality) {
    Map<String, Legality> all = new HashMap<>(dialects);
    for (Dialect dialect : named) {
      all.put(dialect.name(), legality);
    }
    return new ConversionTarget(all, latestFirst);
  }

  Legality legalityOf(Operation op) {
    for (Rule rule : latestFirst) {
      if (op.as(rule.kind()).isPresent()) {
        return rule.isLegal().test(op) ? Legality.LEGAL : Legality.ILLEGAL;
      }
    }
    String name = op.getName();
    return dialects.getOrDefault(
        name.substring(0, Math.max(name.indexOf('.'), 0)), Legality.UNKNOWN);
  }
}
