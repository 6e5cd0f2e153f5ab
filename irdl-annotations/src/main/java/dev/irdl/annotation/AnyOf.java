package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts what one of the constraints accepts. Nothing is inferred through it. */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface AnyOf {
  /** The alternatives, tried in order. */
  Class<?>[] value();
}
