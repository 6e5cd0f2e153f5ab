package dev.irdl.processor.model;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.constraint.Constraint;
import org.jspecify.annotations.Nullable;

/**
 * A constraint.
 *
 * @param standIn a constraint of the same structure, from which core can plan inference
 * @param code the expression that makes the real one
 * @param text how the reference describes it
 * @param condition what is known of the attributes that it accepts
 * @param value the expression for the one attribute that it accepts, if it is an {@code @Eq}
 */
public record ConstraintModel(
    Constraint standIn,
    CodeBlock code,
    String text,
    Condition condition,
    @Nullable CodeBlock value) {
  /** Creates a constraint that is no {@code @Eq}. */
  public ConstraintModel(Constraint standIn, CodeBlock code, String text, Condition condition) {
    this(standIn, code, text, condition, null);
  }

  /**
   * A constraint variable.
   *
   * @param name its name
   * @param bound what its first use must satisfy
   */
  public record Variable(String name, ConstraintModel bound) {
    /** Returns the local variable that holds it in generated code. */
    public String local() {
      return "var" + name;
    }
  }
}
