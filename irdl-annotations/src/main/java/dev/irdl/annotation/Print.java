package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a method that writes what a {@link Parse} method reads.
 *
 * <p>Without a name it is an instance method that takes an {@code OpPrinter} or an {@code
 * AttrPrinter}. With a name it is static, and after the printer takes the directive's arguments.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Print {
  /** The name of the directive. */
  String value() default "";
}
