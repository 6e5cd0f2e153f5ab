package dev.irdl.storage;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;

/** How the text of a stored value starts. A format in which two things open alike is ambiguous. */
public enum FirstToken {
  /** A number, {@code true} or {@code false}. */
  NUMBER,
  /** A string. */
  STRING,
  /** An {@code @name}. */
  SYMBOL,
  /** A square bracket. */
  LIST,
  /** A brace. */
  DICTIONARY,
  /** A type. */
  TYPE,
  /** An angle bracket, or the {@code #dialect.name} that may stand before it. */
  WRAPPED,
  /** An angle bracket, or any attribute but a dictionary. */
  STRIPPED,
  /**
   * Any attribute but a dictionary, so that a brace is left for the op's attributes or a region.
   */
  VALUE,
  /** Any attribute. */
  ATTRIBUTE,
  /** A word that only the storage knows, in its own {@link Storage#isNext}. */
  KEYWORD;

  boolean isNext(AttrParser parser) {
    TokenKind next = parser.peek();
    return switch (this) {
      case NUMBER ->
          next == TokenKind.INTEGER
              || next == TokenKind.FLOAT
              || parser.at("-")
              || parser.at("true")
              || parser.at("false");
      case STRING -> next == TokenKind.STRING;
      case SYMBOL -> next == TokenKind.SYMBOL;
      case LIST -> parser.at("[");
      case DICTIONARY -> parser.at("{");
      case TYPE -> parser.atType();
      case WRAPPED -> parser.at("<") || next == TokenKind.ATTRIBUTE_NAME;
      case STRIPPED -> parser.at("<") || VALUE.isNext(parser);
      case VALUE -> !parser.at("{") && parser.atAttribute();
      case ATTRIBUTE -> parser.atAttribute();
      case KEYWORD -> next == TokenKind.KEYWORD;
    };
  }
}
