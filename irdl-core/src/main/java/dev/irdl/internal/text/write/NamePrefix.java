package dev.irdl.internal.text.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * The start of a value's printed name, such as {@code %c1_i32}. A printer makes one for each text.
 */
final class NamePrefix {
  static final NamePrefix NUMBERED = new NamePrefix("", false);
  static final NamePrefix ARGUMENT = new NamePrefix("arg", false);

  final String name;

  /** The percent sign, the name, and whatever goes between the name and a number. */
  final byte[] text;

  /** Whether a value in an open region has just this name. */
  boolean isTaken;

  /** For a name that looks like another stem with a number, that stem and that number. */
  @Nullable NamePrefix base;

  int number;

  /** Whether those two have been worked out. */
  boolean isExamined;

  NamePrefix(String name, boolean isHint) {
    this.name = name;
    this.text = ("%" + name + (isHint ? "_" : "")).getBytes(UTF_8);
  }
}
