package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Defines a type or an attribute. The class is abstract and implements {@code Type} or {@code
 * Attribute}; its abstract methods are the parameters, in order, inherited ones first.
 *
 * <p>The dialect's facade gets a factory named after the class. To put values in a normal form
 * first, write a {@link Factory} of the same signature that calls the package-private {@code
 * NameImpl.create}.
 */
@Documented
@Target(ElementType.TYPE)
public @interface AttrDef {
  /** The name without the dialect's prefix. */
  String name();

  /**
   * The text after the name, in MLIR's assembly format. Without one, and without {@link Parse} and
   * {@link Print} methods, the parameters are listed in angle brackets.
   */
  String format() default "";

  /**
   * A bare word that stands in place of {@code !dialect.name}, as {@code tensor} does. Where
   * definitions share a keyword, the one whose name sorts first parses for all of them.
   */
  String keyword() default "";
}
