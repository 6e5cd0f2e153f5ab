package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Adjusts a parameter of a type or an attribute. Parameters take the Java types that {@link
 * Property} does, and need this annotation only to depart from its defaults.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Parameter {
  /** The name in formats and messages. By default it is the method's. */
  String name() default "";

  /** How the value is stored, as in {@link Property#storage}. */
  Class<?> storage() default void.class;

  /** The value when none is given, as in {@link Property#defaultValue}. */
  String[] defaultValue() default {};

  /** Whether a set of flags must be given, rather than being empty by default. */
  boolean required() default false;
}
