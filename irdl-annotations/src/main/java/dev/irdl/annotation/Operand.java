package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks an operand. The method returns {@code Value}, {@code Optional<Value>}, {@code List<Value>}
 * or {@code List<List<Value>>}, and constraints apply to the type of each value.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Operand {
  /** The name in formats and messages. By default it is the method's. */
  String name() default "";

  /**
   * For a list of lists, the property that stores the inner sizes. By default it is the name
   * followed by {@code _segments}.
   */
  String segments() default "";
}
