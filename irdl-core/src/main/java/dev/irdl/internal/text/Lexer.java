package dev.irdl.internal.text;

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
public final class Lexer {
  private static final int MOST_QUOTED = 40;
  private static final int LONG_STRING = 64;
  private static final long ONES = 0x0101010101010101L;

  private final Source source;
  private final byte[] bytes;
  private final ByteBuffer words;
  private final int limit;
  private final StringAttr fileName;
  private final Lines lines;
  private TokenKind kind = TokenKind.END;
  private int start;
  private int end;

  private int previousEnd;

  private boolean hasEscapes;

  // The last long run of plain bytes in a string, since dense data is passed over twice.
  private int plainFrom;
  private int plainTo;

  public Lexer(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.words = Hex.view(bytes);
    this.limit = source.end();
    this.fileName = StringAttr.of(source.name());
    this.lines = new Lines(source);
    this.end = source.start();
  }

  /** Returns the text that is being read. */
  public Source source() {
    return source;
  }

  /** Returns the source's own array, which must not be changed. */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns where the text ends. */
  public int limit() {
    return limit;
  }

  /** Returns the source's name, for locations. */
  public StringAttr fileName() {
    return fileName;
  }

  /** Returns what turns offsets into lines and columns. */
  public Lines lines() {
    return lines;
  }

  /** Returns the kind of the current token. */
  public TokenKind kind() {
    return kind;
  }

  /** Returns where the current token starts. */
  public int start() {
    return start;
  }

  /** Returns where the current token ends. */
  public int end() {
    return end;
  }

  /** Returns where the token before this one ended. */
  public int previousEnd() {
    return previousEnd;
  }

  /** Returns whether the string in this token has a backslash. */
  public boolean hasEscapes() {
    return hasEscapes;
  }

  public Location locationOf(int position) {
    int line = lines.lineOf(position);
    return FileLocation.of(fileName, line, lines.column(), line, lines.column());
  }

  public DiagnosticException error(int position, String message) {
    // Whatever seems to be wrong with text in UTF-16, the cause is its encoding.
    boolean isWide = byteAt(source.start() + 1) == 0;
    return new DiagnosticException(locationOf(position), isWide ? notText(0) : message);
  }

  /** Returns the exception for a fault at the current token. */
  public DiagnosticException error(String message) {
    return error(start, message);
  }

  private static String notText(int found) {
    return String.format(
        "expected MLIR text in UTF-8, but found the byte 0x%02X; the input may be UTF-16 or binary",
        found);
  }

  /** Returns the byte at an offset, or -1 past the end. */
  public int byteAt(int offset) {
    return offset < limit ? bytes[offset] & 0xFF : -1;
  }

  /** Moves to the next token. */
  public void advance() {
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
  public int skipBlanks(int from) {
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

  public int endOfWord(int from) {
    int at = from;
    while (at < limit && Ascii.isWord(bytes[at])) {
      at++;
    }
    return at;
  }

  public int endOfDigits(int from) {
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
  public int endOfName(int from) {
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
  public int endOfString(int from) {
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

  public String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  public void moveTo(int position) {
    if (position != start) {
      end = position;
      advance();
    }
  }

  public boolean at(char punctuation) {
    return end - start == 1 && bytes[start] == punctuation;
  }

  public boolean accept(char punctuation) {
    boolean found = at(punctuation);
    if (found) {
      advance();
    }
    return found;
  }

  public void expect(char punctuation) {
    if (!accept(punctuation)) {
      throw expected("'" + punctuation + "'");
    }
  }

  public boolean at(String token) {
    int length = token.length();
    if (end - start != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[start + i] != token.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public boolean accept(String token) {
    boolean found = at(token);
    if (found) {
      advance();
    }
    return found;
  }

  /** Returns whether only white space precedes this token on its line. */
  public boolean startsLine() {
    int at = start;
    while (at > source.start() && (bytes[at - 1] == ' ' || bytes[at - 1] == '\t')) {
      at--;
    }
    return at > source.start() && bytes[at - 1] == '\n';
  }

  public DiagnosticException expected(String what) {
    return expected(what, "");
  }

  public DiagnosticException expected(String what, String hint) {
    // What is missing at the end of a line is best shown there, rather than on the next one.
    return error(
        kind == TokenKind.END || startsLine() ? previousEnd : start,
        "expected " + what + ", but found " + describeToken() + hint);
  }

  public String describeToken() {
    if (kind == TokenKind.END) {
      return "the end of the input";
    }
    String shown = text(start, Math.min(end, start + MOST_QUOTED)).replaceAll("\\p{Cc}", " ");
    return "'" + shown + (end - start > MOST_QUOTED ? "...'" : "'");
  }

  public void require(TokenKind wanted, String what) {
    if (kind != wanted) {
      throw expected(what);
    }
  }

  public boolean acceptPrefix(char first) {
    boolean found = kind != TokenKind.END && bytes[start] == first;
    if (found) {
      moveTo(start + 1);
    }
    return found;
  }

  public void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  /** Ends this token after its leading digits, as for the size in {@code 0x4xf32}. */
  public void cutAfterDigits() {
    end = endOfDigits(start);
  }

  /** Returns whether the current token has a dot, as the names of a dialect's attributes do. */
  public boolean hasDot() {
    int at = start;
    while (at < end && bytes[at] != '.') {
      at++;
    }
    return at < end;
  }
}
