package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a static method that derives the type of a result or an operand, or the entry arguments of
 * a region. Builders, parsers and the verifier all call it.
 *
 * <p>Each parameter is named after a member. A property arrives as its Java value. An operand or a
 * result arrives as its type: a {@code Type} or a subclass, or an {@code Optional} or {@code List}
 * of one. The method returns types in the same way, or throws {@link IllegalArgumentException} to
 * say why the inputs have no answer.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Infer {
  /** The member that the method derives. */
  String value();

  /** The members that the parameters stand for, where their own names will not do. */
  String[] from() default {};

  /**
   * Whether the method only gives a default, so that any type that satisfies the constraints is
   * valid. A format that leaves the type out takes the default too, and an op with another type is
   * then printed in generic form. For a variadic operand, a list of one type is the default of each
   * value.
   */
  boolean builderOnly() default false;
}
