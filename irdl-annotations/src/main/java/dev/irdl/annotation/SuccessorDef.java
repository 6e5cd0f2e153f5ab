package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Describes a successor. A method that returns {@code Block} or {@code List<Block>} is a successor
 * with or without this annotation, and makes its op a terminator.
 */
@Documented
@Target(ElementType.METHOD)
public @interface SuccessorDef {
  /** The name in formats and messages. By default it is the method's. */
  String name() default "";

  /**
   * The operand that is forwarded to the block's arguments: a list for one block, and a list of
   * lists for a list of blocks.
   */
  String operands() default "";
}
