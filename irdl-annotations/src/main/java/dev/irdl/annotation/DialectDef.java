package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Makes a package a dialect. It belongs in {@code package-info.java}. */
@Documented
@Target(ElementType.PACKAGE)
public @interface DialectDef {
  /** The prefix of the dialect's ops, types and attributes, such as {@code arith}. */
  String value();

  /** The name of the generated class of factories. By default it is the capitalised prefix. */
  String facade() default "";

  /** Traits that every op of the dialect has. */
  Class<?>[] traits() default {};

  /** Classes whose {@link Parse} and {@link Print} methods the dialect's formats may use. */
  Class<?>[] directives() default {};

  /**
   * Classes, each with a constructor that takes nothing, whose instances answer for the whole
   * dialect. {@code Dialect.find} returns them. One that implements {@code
   * Dialect.AttributeVerifier} checks the dialect's attributes on other ops.
   */
  Class<?>[] hooks() default {};

  /**
   * The facades of dialects whose ops this one's rewrites make. A context that has this dialect has
   * those too, as it has any whose definitions this one's definitions name.
   */
  Class<?>[] dependsOn() default {};

  /**
   * Whether text may have ops, types and attributes with this prefix that the dialect does not
   * define. They are read as unregistered ones, so the ops must be in generic form.
   */
  boolean allowsUndefined() default false;

  /**
   * Packages below this one that hold more of the dialect's definitions, such as {@code "debug"}.
   * Classes are still generated into this package, so what they use in those must be public, or
   * protected for a definition's hooks.
   */
  String[] packages() default {};

  /**
   * Whether the dialect's hand-written syntax is free of state: what it reads depends only on the
   * tokens, and what it writes only on the type or the attribute, or on the op's constants and the types of its operands and results. The parser and the printer then
   * reuse their work on text that repeats, as they do for plain formats.
   */
  boolean pureSyntax() default false;
}
