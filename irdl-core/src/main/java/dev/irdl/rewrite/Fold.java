package dev.irdl.rewrite;

import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Value;
import java.util.List;

/** The answer of {@link Foldable#fold}: nothing, or a value or a constant for each result. */
public final class Fold {
  /** What one result is equal to. */
  public sealed interface Replacement {}

  /**
   * A value that exists already.
   *
   * @param value the value, which has the result's type
   */
  public record Existing(Value value) implements Replacement {}

  /**
   * A constant, for which the dialect's {@link ConstantMaterializer} makes an op.
   *
   * @param value the constant
   */
  public record Constant(Attribute value) implements Replacement {}

  private static final Fold NONE = new Fold(List.of());

  private final List<Replacement> replacements;

  private Fold(List<Replacement> replacements) {
    this.replacements = replacements;
  }

  /** Returns the answer that leaves the op as it is. */
  public static Fold none() {
    return NONE;
  }

  /** Replaces the only result with a value. */
  public static Fold to(Value value) {
    return new Fold(List.of(new Existing(value)));
  }

  /** Replaces the only result with a constant. */
  public static Fold to(Attribute constant) {
    return new Fold(List.of(new Constant(constant)));
  }

  /** Replaces each result. */
  public static Fold toAll(List<? extends Replacement> replacements) {
    return replacements.isEmpty() ? NONE : new Fold(List.copyOf(replacements));
  }

  /** Replaces each result with a value. */
  public static Fold toValues(List<? extends Value> values) {
    return toAll(values.stream().map(Existing::new).toList());
  }

  /** Returns whether the op stays as it is. */
  public boolean isNone() {
    return this == NONE;
  }

  /** Returns what stands for each result, or nothing if the op stays. */
  public List<Replacement> replacements() {
    return replacements;
  }
}
