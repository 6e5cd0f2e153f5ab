package dev.irdl.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** The methods of {@link AttrParser} that read single tokens. */
abstract class TokenReader extends Lexer implements AttrParser {
  private static final int MOST_QUOTED = 40;

  final Limits limits;
  final Nesting nesting = new Nesting();
  final Hooks hooks = new Hooks();
  // The names of attributes repeat, and finding one here costs less than interning it.
  private final SliceMap<StringAttr> bareNames = new SliceMap<>(bytes);
  int symbolsRead;

  /** Where the symbol that was read last starts. */
  int lastSymbol;

  TokenReader(Source source, Limits limits) {
    super(source);
    this.limits = limits;
  }

  /** Goes one level deeper, and returns whether that level needs a fresh stack. */
  final boolean enter() {
    if (nesting.depth() >= limits.nesting()) {
      throw tooDeep(start);
    }
    return nesting.enter();
  }

  final DiagnosticException tooDeep(int position) {
    return error(
        position,
        "this is nested more than " + limits.nesting() + " levels deep, which is the limit");
  }

  final String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  @Override
  public final int position() {
    return start;
  }

  @Override
  public final void moveTo(int position) {
    if (position != start) {
      end = position;
      advance();
    }
  }

  @Override
  public final TokenKind peek() {
    return kind;
  }

  final boolean at(char punctuation) {
    return end - start == 1 && bytes[start] == punctuation;
  }

  final boolean accept(char punctuation) {
    boolean found = at(punctuation);
    if (found) {
      advance();
    }
    return found;
  }

  final void expect(char punctuation) {
    if (!accept(punctuation)) {
      throw expected("'" + punctuation + "'");
    }
  }

  @Override
  public final boolean at(String token) {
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

  @Override
  public final boolean accept(String token) {
    boolean found = at(token);
    if (found) {
      advance();
    }
    return found;
  }

  /** Returns whether only white space precedes this token on its line. */
  final boolean startsLine() {
    int at = start;
    while (at > source.start() && (bytes[at - 1] == ' ' || bytes[at - 1] == '\t')) {
      at--;
    }
    return at > source.start() && bytes[at - 1] == '\n';
  }

  @Override
  public final DiagnosticException expected(String what) {
    return expected(what, "");
  }

  final DiagnosticException expected(String what, String hint) {
    // What is missing at the end of a line is best shown there, rather than on the next one.
    return error(
        kind == TokenKind.END || startsLine() ? previousEnd : start,
        "expected " + what + ", but found " + describeToken() + hint);
  }

  final String describeToken() {
    if (kind == TokenKind.END) {
      return "the end of the input";
    }
    String shown = text(start, Math.min(end, start + MOST_QUOTED)).replaceAll("\\p{Cc}", " ");
    return "'" + shown + (end - start > MOST_QUOTED ? "...'" : "'");
  }

  final void require(TokenKind wanted, String what) {
    if (kind != wanted) {
      throw expected(what);
    }
  }

  @Override
  public final boolean acceptPrefix(char first) {
    boolean found = kind != TokenKind.END && bytes[start] == first;
    if (found) {
      moveTo(start + 1);
    }
    return found;
  }

  @Override
  public final long dimension() {
    require(TokenKind.INTEGER, "a dimension");
    end = endOfDigits(start);
    return integer();
  }

  @Override
  public final String keyword() {
    require(TokenKind.KEYWORD, "a keyword");
    String word = text(start, end);
    advance();
    return word;
  }

  @Override
  public final long integer() {
    int position = start;
    boolean negative = accept('-');
    require(TokenKind.INTEGER, "an integer");
    long small = smallMagnitude(start, end);
    BigInteger large =
        small >= 0 ? null : negative ? magnitude(start, end).negate() : magnitude(start, end);
    if (large != null && large.bitLength() > 63) {
      throw error(position, "this integer does not fit in 64 bits");
    }
    advance();
    return large != null ? large.longValue() : negative ? -small : small;
  }

  @Override
  public final BigInteger bigInteger() {
    boolean negative = accept('-');
    require(TokenKind.INTEGER, "an integer");
    BigInteger magnitude = magnitude(start, end);
    advance();
    return negative ? magnitude.negate() : magnitude;
  }

  final boolean isHex(int from, int to) {
    return to - from > 2 && bytes[from + 1] == 'x';
  }

  /**
   * Returns the value of an integer token that is short enough to fit a long for certain, else -1.
   */
  final long smallMagnitude(int from, int to) {
    boolean hex = isHex(from, to);
    if (to - from > (hex ? 17 : 18)) {
      return -1;
    }
    long value = 0;
    for (int at = hex ? from + 2 : from; at < to; at++) {
      value = value * (hex ? 16 : 10) + Ascii.hexValue(bytes[at]);
    }
    return value;
  }

  final BigInteger magnitude(int from, int to) {
    requireShort(from, to);
    return isHex(from, to)
        ? new BigInteger(text(from + 2, to), 16)
        : new BigInteger(text(from, to));
  }

  final void requireShort(int from, int to) {
    if (to - from > limits.literalDigits()) {
      throw error(
          from,
          "this number has more than " + limits.literalDigits() + " digits, which is the limit");
    }
  }

  @Override
  public final StringAttr string() {
    require(TokenKind.STRING, "a string");
    return takeString(start + 1, end - 1, hasEscapes);
  }

  @Override
  public final StringAttr symbolName() {
    require(TokenKind.SYMBOL, "a name after '@'");
    symbolsRead++;
    lastSymbol = start;
    return bytes[start + 1] == '"'
        ? takeString(start + 2, end - 1, hasEscapes)
        : takeString(start + 1, end, false);
  }

  final StringAttr keywordOrString(String what) {
    if (kind == TokenKind.STRING) {
      return string();
    }
    require(TokenKind.KEYWORD, what);
    StringAttr word = bareNames.get(start, end);
    if (word == null) {
      word = StringAttr.of(bytes, start, end);
      bareNames.put(start, end, word);
    }
    advance();
    return word;
  }

  private StringAttr takeString(int from, int to, boolean escaped) {
    advance();
    if (!escaped) {
      return StringAttr.of(bytes, from, to);
    }
    byte[] decoded = new byte[to - from];
    int length = 0;
    int at = from;
    while (at < to) {
      int c = bytes[at++];
      if (c == '\\') {
        c = bytes[at++];
        c =
            c == 'n'
                ? '\n'
                : c == 't'
                    ? '\t'
                    : c == '"' || c == '\\'
                        ? c
                        : Ascii.hexValue(c) << 4 | Ascii.hexValue(bytes[at++]);
      }
      decoded[length++] = (byte) c;
    }
    return StringAttr.of(decoded, 0, length);
  }

  @Override
  public final ByteBuffer hexString() {
    require(TokenKind.STRING, "a string of hexadecimal digits");
    int first = start + 3;
    int digits = end - 1 - first;
    boolean framed =
        digits >= 0 && digits % 2 == 0 && bytes[start + 1] == '0' && bytes[start + 2] == 'x';
    ByteBuffer decoded = framed ? Hex.decode(bytes, first, digits / 2) : null;
    if (decoded == null) {
      throw error(start, "expected \"0x\" followed by pairs of hexadecimal digits");
    }
    advance();
    return decoded;
  }

  @Override
  public final void skipBrackets() {
    if (!at('<') && !at('[') && !at('(') && !at('{')) {
      throw expected("an opening bracket");
    }
    moveTo(endOfBrackets(start, true));
  }
}
