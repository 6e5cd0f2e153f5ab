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
}
