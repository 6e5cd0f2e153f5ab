package dev.irdl.syntax;

/** The kinds of token in MLIR's text. */
public enum TokenKind {
  /** A bare word, such as {@code to}, {@code i32} or {@code arith.addi}. */
  KEYWORD,
  /** Decimal digits, or hexadecimal ones after {@code 0x}. A sign is punctuation. */
  INTEGER,
  /** Digits with a decimal point. */
  FLOAT,
  /** Text in double quotes. */
  STRING,
  /** A name after {@code %}. */
  VALUE,
  /** A name after {@code ^}. */
  BLOCK,
  /** A name or a string after {@code @}. */
  SYMBOL,
  /** A name after {@code #}. */
  ATTRIBUTE_NAME,
  /** A name after {@code !}. */
  TYPE_NAME,
  /** A bracket, a comma, an arrow or the like. */
  PUNCTUATION,
  /** The end of the text. */
  END
}
