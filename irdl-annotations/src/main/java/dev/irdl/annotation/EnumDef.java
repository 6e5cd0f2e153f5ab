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

  /**
   * The attribute's text after its name, as a format whose one parameter is {@code $value}. By
   * default that stands in angle brackets. With {@code "$value"} the attribute is {@code
   * #dialect<name case>}, and just {@code case} in an op.
   */
  String format() default "";

  /** The width of the integer that stores it. */
  int width() default 64;

  /** Whether the constants are flags, which members hold as a {@code Set}. */
  boolean flags() default false;

  /** What stands between flags: a comma or a bar, with any spaces around it. */
  String separator() default ", ";

  /** The keyword of the empty set of flags. */
  String none() default "none";

  /** A keyword for the set of all flags. */
  String all() default "";

  /**
   * Whether a case is written as a string. A set of flags is so only if it takes more than one
   * keyword: {@code "a|b"}.
   */
  boolean quoted() default false;

  /** Whether a constant's name is its keyword as it stands, where a standard spells it so. */
  boolean verbatim() default false;
}
