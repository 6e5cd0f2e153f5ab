package dev.irdl.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * The start of a value's printed name, such as {@code %c1_i32}. A printer makes one for each text.
 */
final class Stem {
  static final Stem NUMBERED = new Stem("", false);
  static final Stem ARGUMENT = new Stem("arg", false);

  final String name;

  /** The percent sign, the name, and whatever goes between the name and a number. */
  final byte[] text;

  /** Whether a value in an open region has just this name. */
  boolean isTaken;

  /** For a name that looks like another stem with a number, that stem and that number. */
  @Nullable Stem base;

  int number;

  /** Whether those two have been worked out. */
  boolean isExamined;

  Stem(String name, boolean isHint) {
    this.name = name;
    this.text = ("%" + name + (isHint ? "_" : "")).getBytes(UTF_8);
  }
}
