package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts the instances of an {@link AttrDef} whose parameters satisfy a constraint each. */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface Param {
  /** The type's or attribute's class. */
  Class<?> base();

  /** The accessors of the parameters to constrain. By default they all are, in order. */
  String[] names() default {};

  /** One constraint for each of those parameters. */
  Class<?>[] of();
}
