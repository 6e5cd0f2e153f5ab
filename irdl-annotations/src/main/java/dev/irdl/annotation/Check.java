package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Makes an annotation type a constraint or a trait that takes arguments.
 *
 * <p>The annotation's elements, in order, are passed to the class's constructor. An array arrives
 * as a {@code List}. A class arrives as a {@code Constraint}, or as an op's full name where the
 * constructor takes a {@code String}.
 */
@Documented
@Target(ElementType.ANNOTATION_TYPE)
public @interface Check {
  /** A class that implements {@code Constraint} or {@code Trait}. */
  Class<?> value();

  /**
   * Whether a match always applies the constraints among the arguments, so that types can be
   * inferred from the variables in them.
   */
  boolean binds() default false;
}
