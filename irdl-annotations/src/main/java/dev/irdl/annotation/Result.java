package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a result. The method returns {@code Value}, {@code Optional<Value>} or {@code List<Value>},
 * and constraints apply to the type of each value.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Result {
  /** The name in formats and messages. By default it is the method's. */
  String name() default "";
}
