package dev.irdl.processor.model;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.constraint.Constraint;

/**
 * A constraint.
 *
 * @param standIn a constraint of the same structure, from which core can plan inference
 * @param code the expression that makes the real one
 * @param text how the reference describes it
 * @param condition what is known of the attributes that it accepts
 */
public record ConstraintModel(
    Constraint standIn, CodeBlock code, String text, Condition condition) {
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
