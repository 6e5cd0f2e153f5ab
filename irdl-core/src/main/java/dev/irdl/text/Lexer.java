package dev.irdl.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.syntax.TokenKind;
import java.nio.ByteBuffer;

/**
 * Splits bytes into tokens. It holds one token, as a kind and a range, and so allocates nothing.
 */
class Lexer {
  private static final int LONG_STRING = 64;
  private static final long ONES = 0x0101010101010101L;
  private static final boolean[] IN_NUMBERS = new boolean[256];

  static {
    for (char c : "0123456789.eE+, ".toCharArray()) {
      IN_NUMBERS[c] = true;
    }
  }

  final Source source;
  final byte[] bytes;
  final int limit;
  final StringAttr fileName;
  final Lines lines;
  TokenKind kind = TokenKind.END;
  int start;
  int end;

  /** Where the token before this one ended. */
  int previousEnd;

  /** Whether the string in this token has a backslash. */
  boolean hasEscapes;

  // The last long run of plain bytes in a string, since dense data is passed over twice.
  private int plainFrom;
  private int plainTo;

  Lexer(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.limit = source.end();
    this.fileName = StringAttr.of(source.name());
    this.lines = new Lines(source);
    this.end = source.start();
  }

  final Location locationOf(int position) {
    int line = lines.lineOf(position);
    return FileLocation.of(fileName, line, lines.column(), line, lines.column());
  }

  public final DiagnosticException error(int position, String message) {
    // Whatever seems to be wrong with text in UTF-16, the cause is its encoding.
    boolean isWide = byteAt(source.start() + 1) == 0;
    return new DiagnosticException(locationOf(position), isWide ? notText(0) : message);
  }

  private static String notText(int found) {
    return String.format(
        "expected MLIR text in UTF-8, but found the byte 0x%02X; the input may be UTF-16 or binary",
        found);
  }

  /** Returns the byte at an offset, or -1 past the end. */
  final int byteAt(int offset) {
    return offset < limit ? bytes[offset] & 0xFF : -1;
  }

  /** Moves to the next token. */
  final void advance() {
    previousEnd = end;
    int at = skipBlanks(end);
    start = at;
    if (at >= limit) {
      kind = TokenKind.END;
      end = at;
      return;
    }
    byte first = bytes[at++];
    switch (first) {
      case '%' -> name(TokenKind.VALUE, at);
      case ',', ':', '=', '(', ')', '<', '>', '[', ']', '}', '?', '*', '+', '|', '/' ->
          token(TokenKind.PUNCTUATION, at);
      case '{' ->
          token(TokenKind.PUNCTUATION, byteAt(at) == '-' && byteAt(at + 1) == '#' ? at + 2 : at);
      case '-' -> token(TokenKind.PUNCTUATION, byteAt(at) == '>' ? at + 1 : at);
      case '"' -> token(TokenKind.STRING, endOfString(at));
      case '^' -> name(TokenKind.BLOCK, at);
      case '!' -> name(TokenKind.TYPE_NAME, at);
      default -> {
        if (Ascii.isWordStart(first)) {
          token(TokenKind.KEYWORD, endOfWord(at));
        } else if (Ascii.isDigit(first)) {
          number(at);
        } else {
          rareToken(first, at);
        }
      }
    }
  }

  private void token(TokenKind found, int tokenEnd) {
    kind = found;
    end = tokenEnd;
  }

  /** Returns the first offset from this one on that is neither white space nor in a comment. */
  final int skipBlanks(int from) {
    int at = from;
    while (at < limit) {
      byte c = bytes[at];
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        at++;
      } else if (c == '/' && byteAt(at + 1) == '/') {
        while (at < limit && bytes[at] != '\n' && bytes[at] != '\r') {
          at++;
        }
      } else {
        break;
      }
    }
    return at;
  }

  private void rareToken(byte first, int at) {
    if (first == '#' && byteAt(at) == '-' && byteAt(at + 1) == '}') {
      token(TokenKind.PUNCTUATION, at + 2);
    } else if (first == '#') {
      name(TokenKind.ATTRIBUTE_NAME, at);
    } else if (first == '.' && byteAt(at) == '.' && byteAt(at + 1) == '.') {
      token(TokenKind.PUNCTUATION, at + 2);
    } else if (first == '@' && byteAt(at) == '"') {
      token(TokenKind.SYMBOL, endOfString(at + 1));
    } else if (first == '@' && Ascii.isWordStart(byteAt(at))) {
      token(TokenKind.SYMBOL, endOfWord(at));
    } else if (first == '@') {
      throw error(
          start,
          "expected a name after '@'; one that does not start with an ASCII letter or '_' goes in quotes");
    } else {
      throw error(start, strayCharacter(first));
    }
  }

  private String strayCharacter(byte first) {
    if (first == 0x1B) {
      return "unexpected escape character; the input may hold a terminal's colour codes";
    }
    if (first == '\'') {
      return "a string goes in double quotes, not single ones";
    }
    if (first > ' ' && first < 0x7F) {
      return "unexpected character '" + (char) first + "'";
    }
    int codePoint = new String(bytes, start, Math.min(4, limit - start), UTF_8).codePointAt(0);
    if (first >= 0 || codePoint == 0xFFFD) {
      return notText(first & 0xFF);
    }
    return String.format(
        "unexpected character U+%04X; only strings and comments can hold characters outside ASCII",
        codePoint);
  }

  final int endOfWord(int from) {
    int at = from;
    while (at < limit && Ascii.isWord(bytes[at])) {
      at++;
    }
    return at;
  }

  final int endOfDigits(int from) {
    int at = from;
    while (at < limit && Ascii.isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  /**
   * Returns the end of the name of a value, a block or an alias, which is all digits if it starts
   * with one.
   */
  final int endOfName(int from) {
    if (Ascii.isDigit(byteAt(from))) {
      return endOfDigits(from);
    }
    int at = from;
    while (at < limit && Ascii.isName(bytes[at])) {
      at++;
    }
    return at;
  }

  private void name(TokenKind found, int from) {
    int at = endOfName(from);
    if (at == from) {
      throw error(start, "expected a name after '" + (char) bytes[start] + "'");
    }
    token(found, at);
  }

  private void number(int from) {
    int at = from;
    if (bytes[start] == '0' && byteAt(at) == 'x' && Ascii.hexValue(byteAt(at + 1)) >= 0) {
      do {
        at++;
      } while (Ascii.hexValue(byteAt(at)) >= 0);
      token(TokenKind.INTEGER, at);
      return;
    }
    at = endOfDigits(at);
    if (byteAt(at) != '.') {
      token(TokenKind.INTEGER, at);
      return;
    }
    at = endOfDigits(at + 1);
    if ((byteAt(at) | 0x20) == 'e') {
      int digits = byteAt(at + 1) == '-' || byteAt(at + 1) == '+' ? at + 2 : at + 1;
      at = Ascii.isDigit(byteAt(digits)) ? endOfDigits(digits) : at;
    }
    token(TokenKind.FLOAT, at);
  }

  /** Returns the offset after the quote that closes a string whose content starts here. */
  final int endOfString(int from) {
    hasEscapes = false;
    for (int at = from; at < limit; at++) {
      byte c = bytes[at];
      if (c > '"' && c != '\\') {
        at = at - from == LONG_STRING ? skipPlainBytes(at + 1) - 1 : at;
        continue;
      }
      if (c == '"') {
        return at + 1;
      }
      if (c == '\n' || c == '\f' || c == 0x0B) {
        break;
      }
      if (c == '\\') {
        hasEscapes = true;
        int next = byteAt(++at);
        boolean isHex = Ascii.hexValue(next) >= 0 && Ascii.hexValue(byteAt(at + 1)) >= 0;
        if (!isHex && next != '"' && next != '\\' && next != 'n' && next != 't') {
          throw error(
              at - 1,
              "unknown escape; a string takes \\\", \\\\, \\n, \\t and a backslash with two hexadecimal digits");
        }
      }
    }
    throw error(from - 1, "this string has no closing quote on its line");
  }

  /** Passes, eight at a time, over bytes that neither end a string nor start an escape. */
  private int skipPlainBytes(int from) {
    if (from != plainFrom) {
      ByteBuffer words = Hex.view(bytes);
      int at = from;
      for (; at <= limit - Long.BYTES; at += Long.BYTES) {
        long word = words.getLong(at);
        if (hasByteBelow(word, '"' + 1) || hasByteBelow(word ^ ('\\' * ONES), 1)) {
          break;
        }
      }
      plainFrom = from;
      plainTo = at;
      lines.skip(from, at);
    }
    return plainTo;
  }

  private static boolean hasByteBelow(long word, int bound) {
    return ((word - bound * ONES) & ~word & (ONES << 7)) != 0;
  }

  /**
   * Returns the offset after the bracket that closes the one here. Strings and arrows are passed
   * over.
   */
  final int endOfBrackets(int open, boolean skipComments) {
    StringBuilder closers = new StringBuilder();
    int at = open;
    do {
      at = skipNumbers(at);
      int c = byteAt(at++);
      switch (c) {
        case '<', '[', '{' -> closers.append((char) (c + 2));
        case '(' -> closers.append(')');
        case '>', ']', '}', ')' -> {
          int last = closers.length() - 1;
          if (last < 0 || closers.charAt(last) != c) {
            throw error(at - 1, "this '" + (char) c + "' closes no bracket of its kind");
          }
          closers.setLength(last);
        }
        case '-' -> at += byteAt(at) == '>' ? 1 : 0;
        case '"' -> at = endOfString(at);
        case '/' -> at = skipComments ? Math.max(at, skipBlanks(at - 1)) : at;
        case -1, 0 -> throw error(open, "this '" + (char) bytes[open] + "' is never closed");
        default -> {}
      }
    } while (closers.length() > 0);
    return at;
  }

  /** Passes over what dense data mostly consists of, in a loop that is quick to compile. */
  private int skipNumbers(int from) {
    int at = from;
    while (at < limit && IN_NUMBERS[bytes[at] & 0xFF]) {
      at++;
    }
    return at;
  }
}
