package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts what all of the constraints accept. */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface AllOf {
  /** The constraints. */
  Class<?>[] value();
}
