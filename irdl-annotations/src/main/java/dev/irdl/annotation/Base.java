package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts the instances of an attribute class or interface. */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface Base {
  /** The class or interface. */
  Class<?> value();
}
