package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts what a constraint refuses. Nothing is inferred through it. */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface Not {
  /** The constraint to negate. */
  Class<?> value();
}
