package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Gives traits and a format to every op that extends this class or implements this interface. */
@Documented
@Target(ElementType.TYPE)
public @interface OpBase {
  /** Traits that are added to those of each op. */
  Class<?>[] traits() default {};

  /** The format of each op that states no syntax of its own. */
  String format() default "";
}
