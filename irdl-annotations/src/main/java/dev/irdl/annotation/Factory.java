package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds a static method of any class in a dialect's package to the dialect's facade. It takes the
 * place of a generated factory that has the same name and parameters. Ops that it builds get the
 * location of its caller.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Factory {
  /** The name in the facade. By default it is the method's. */
  String value() default "";

  /**
   * Whether it takes the place of all generated factories of its name, whatever their parameters.
   */
  boolean exclusive() default false;
}
