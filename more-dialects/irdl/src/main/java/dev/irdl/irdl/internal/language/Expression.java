package dev.irdl.irdl.internal.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constraint as it is written. */
public sealed interface Expression {
  /**
   * How deeply constraints may nest, with their aliases written out. All that handles them
   * recurses.
   */
  int MAX_DEPTH = 128;

  /** Returns the name or the literal that the expression starts with. */
  Text head();

  /**
   * A name, with or without arguments in angle brackets.
   *
   * @param sigil {@code !}, {@code #} or the empty string
   * @param head the name, which may have dots
   * @param arguments the arguments, or null if there are no brackets
   */
  record Reference(String sigil, Text head, @Nullable List<Expression> arguments)
      implements Expression {}

  /**
   * A number.
   *
   * @param head its sign and digits
   * @param type the name after the colon, or null if there is none
   */
  record NumberLiteral(Text head, @Nullable Text type) implements Expression {}

  /**
   * A string.
   *
   * @param head its content
   */
  record StringLiteral(Text head) implements Expression {}
}
