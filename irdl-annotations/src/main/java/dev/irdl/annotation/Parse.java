package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a static method that reads custom syntax.
 *
 * <p>Without a name it reads all that follows the name of its op, type or attribute: it takes an
 * {@code OpParser} or an {@code AttrParser} and returns what it read. With a name it reads the
 * directive {@code custom<Name>(...)}: after the parser it takes a {@code Slot} to fill for each of
 * the directive's arguments, or the value itself for a {@code ref}.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Parse {
  /** The name of the directive. */
  String value() default "";
}
