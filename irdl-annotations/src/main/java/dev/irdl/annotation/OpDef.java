package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Defines an op. The class is abstract and extends {@code Operation}; its abstract methods are the
 * op's operands, results, properties, regions and successors, in order, inherited ones first.
 *
 * <p>An abstract {@code void setX(...)} method is implemented as the setter of member {@code x}.
 */
@Documented
@Target(ElementType.TYPE)
public @interface OpDef {
  /** The op's name without the dialect's prefix. With a hyphen, it can have no custom syntax. */
  String name();

  /** Classes that implement {@code Trait}, each with a constructor that takes no arguments. */
  Class<?>[] traits() default {};

  /**
   * The op's custom syntax in MLIR's assembly format. Without one, and without {@link Parse} and
   * {@link Print} methods, the op inherits its format or has only the generic syntax.
   */
  String format() default "";

  /** The name of its factory in the facade. By default it is the op's name in camel case. */
  String factory() default "";

  /** Whether all optional and variadic operands have one size, so that no sizes are stored. */
  boolean equalOperandSizes() default false;

  /** Whether all optional and variadic results have one size, so that no sizes are stored. */
  boolean equalResultSizes() default false;
}
