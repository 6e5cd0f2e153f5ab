package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Overrides the spelling or the stored number of a constant in an {@link EnumDef}.
 *
 * <p>On a {@code static final Set} of an enum's flags it declares a group: one keyword that is
 * written in place of those flags when all are set.
 */
@Documented
@Target(ElementType.FIELD)
public @interface Case {
  /** The keyword. By default it is the constant's name in lower case. */
  String name() default "";

  /** The number. By default it is the ordinal, or for a flag the bit at the ordinal. */
  long value() default Long.MIN_VALUE;
}
