package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Constrains a region. A method that returns {@code Region}, {@code Optional<Region>} or {@code
 * List<Region>} is a region with or without this annotation. Constraint annotations on the method
 * apply to every argument of the entry block.
 */
@Documented
@Target(ElementType.METHOD)
public @interface RegionDef {
  /** The name in formats and messages. By default it is the method's. */
  String name() default "";

  /** The least number of blocks. */
  int minBlocks() default 0;

  /** The greatest number of blocks. */
  int maxBlocks() default Integer.MAX_VALUE;

  /** One constraint for each argument of the entry block. By default any arguments will do. */
  Class<?>[] arguments() default void.class;

  /** The op that ends every block. */
  Class<?> terminator() default void.class;

  /**
   * Whether custom syntax leaves out a terminator that holds nothing. It implies one block at most.
   */
  boolean implicit() default false;
}
