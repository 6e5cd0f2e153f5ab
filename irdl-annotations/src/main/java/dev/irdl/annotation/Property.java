package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks constant data of an op. The method returns {@code boolean}, {@code int}, {@code long},
 * {@code float}, {@code double}, {@code BigInteger}, {@code String}, an enum, a set of flags, an
 * attribute, a {@code List} of these or an {@code Optional} of any of them. Constraints apply to
 * the stored attribute.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Property {
  /** The name in the text, in formats and in messages. By default it is the method's. */
  String name() default "";

  /**
   * How the value is stored: an {@link Eq} alias of a number's type ({@code I1} makes a boolean a
   * bool rather than a unit), {@code ArrayAttr} for a list of numbers that is no dense array, or a
   * class that implements {@code Storage}.
   */
  Class<?> storage() default void.class;

  /**
   * The value when none is given: a number, a boolean, an enum's keyword, flags between commas,
   * {@code []} or a string's text. For any kind it may name a static field of the class instead.
   * Flags are empty unless this says otherwise.
   */
  String[] defaultValue() default {};

  /** Whether a set of flags must be given, rather than being empty by default. */
  boolean required() default false;

  /** Whether an op that was given no value stores the default, so that generic text shows it. */
  boolean storeDefault() default true;

  /** Whether the value is kept in the attribute dictionary rather than among the properties. */
  boolean inDictionary() default false;

  /**
   * Whether it behaves as MLIR's properties that are no attributes. An entry of its name in the
   * attribute dictionary is then an ordinary attribute, so a format must write the property itself.
   * An enum is stored as its number even if it has an attribute, which the generic form accepts
   * too.
   */
  boolean isNative() default false;
}
