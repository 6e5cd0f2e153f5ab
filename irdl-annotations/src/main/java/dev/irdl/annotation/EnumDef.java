package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** States how an enum, or a set of its constants, is stored and written. */
@Documented
@Target(ElementType.TYPE)
public @interface EnumDef {
  /**
   * Makes the enum an attribute of its package's dialect, written {@code #dialect.name<case>}.
   * Without a name it is stored as an integer.
   */
  String name() default "";

  /** The width of that integer. */
  int width() default 64;

  /** Whether the constants are flags, which members hold as a {@code Set}. */
  boolean flags() default false;

  /** What stands between flags: a comma or a bar, with any spaces around it. */
  String separator() default ", ";

  /** The keyword of the empty set of flags. */
  String none() default "none";

  /** A keyword for the set of all flags. */
  String all() default "";
}
