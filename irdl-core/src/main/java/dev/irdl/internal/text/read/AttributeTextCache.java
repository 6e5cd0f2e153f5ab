package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Lexer;
import dev.irdl.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what short texts such as {@code memref<4x?xf32>} stand for. A file repeats a few of
 * them very often, and finding one here costs far less than reading, checking and interning it
 * again.
 */
final class AttributeTextCache {
  private static final int LONGEST = 1000;
  private static final int MOST_ENTRIES = 1 << 14;

  /** Each of these is a whole token, or starts one that no syntax of a type reads. */
  private static final String FOLLOWERS = ",)>]}{:%^";

  private final Lexer lexer;

  private final SliceMap<Attribute> known;

  AttributeTextCache(AttributeReader attributes) {
    this.lexer = attributes.lexer;

    this.known = new SliceMap<>(lexer.bytes());
  }

  /**
   * Returns where a function type, a dictionary, or else the angle brackets right after the next
   * token, seem to end, or -1. A wrong guess is harmless, as a text is remembered only if reading
   * it ended just there. The text of a type with no brackets, such as {@code !llvm.ptr}, takes in
   * the character that showed its syntax to have ended.
   */
  int guessEnd() {
    if (lexer.at('(')) {
      return guessEndOfFunctionType();
    }
    if (lexer.at('{')) {
      return endOfBrackets(lexer.start(), '{', '}');
    }
    if (lexer.byteAt(lexer.end()) == '<') {
      return endOfBrackets(lexer.end(), '<', '>');
    }
    if (lexer.kind() != TokenKind.TYPE_NAME || !lexer.hasDot()) {
      return -1;
    }
    int next = lexer.skipBlanks(lexer.end());
    return FOLLOWERS.indexOf(lexer.byteAt(next)) >= 0 ? next + 1 : -1;
  }

  private boolean isBareType(int start) {
    return lexer.bytes()[start] == '!' && lexer.byteAt(lexer.endOfName(start + 1)) != '<';
  }

  private int guessEndOfFunctionType() {
    int inputs = endOfBrackets(lexer.start(), '(', ')');
    if (inputs < 0 || lexer.byteAt(inputs + 1) != '-' || lexer.byteAt(inputs + 2) != '>') {
      return -1;
    }
    int results = inputs + " -> ".length();
    if (results >= lexer.limit()) {
      return -1;
    }
    return lexer.byteAt(results) == '('
        ? endOfBrackets(results, '(', ')')
        : lexer.endOfWord(results);
  }

  private int endOfBrackets(int from, char open, char close) {
    byte[] bytes = lexer.bytes();
    int last = from + Math.min(LONGEST, lexer.limit() - from);
    int depth = 0;
    for (int at = from; at != last; at++) {
      if (bytes[at] == open) {
        depth++;
      } else if (bytes[at] == close && bytes[at - 1] != '-' && --depth == 0) {
        return at + 1;
      }
    }
    return -1;
  }

  /** Reads the text from the next token to an offset, if it is known. */
  @Nullable Attribute take(int end) {
    Attribute attribute = end < 0 ? null : known.get(lexer.start(), end);
    if (attribute != null && isBareType(lexer.start())) {
      lexer.advance();
    } else if (attribute != null) {
      lexer.moveTo(end);
    }
    return attribute;
  }

  /** Notes what has just been read, unless what follows the text could have changed it. */
  void remember(int start, int end, Attribute attribute) {
    if (end < 0
        || (isBareType(start) ? lexer.start() != end - 1 : lexer.previousEnd() != end)
        || attribute instanceof TypedAttr
        || known.size() >= MOST_ENTRIES) {
      return;
    }
    if (isClosed(start, end, attribute)) {
      known.put(start, end, attribute);
    }
  }

  /** Only the syntax of a type or a keyword that a user has defined can go on after such a text. */
  private boolean isClosed(int start, int end, Attribute attribute) {
    if (lexer.bytes()[start] == '(') {
      return attribute instanceof FunctionType type
          && (lexer.bytes()[end - 1] == ')' || Types.isScalar(type.results().get(0)));
    }
    return !Ascii.isWordStart(lexer.bytes()[start])
        || attribute.getDefinition().name().startsWith("builtin.");
  }
}
