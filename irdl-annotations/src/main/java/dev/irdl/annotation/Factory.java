package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Adds a static method of any class in a dialect's package to the dialect's facade. It takes the
 * place of a generated factory that has the same name and parameters.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Factory {
  /** The name in the facade. By default it is the method's. */
  String value() default "";
}
