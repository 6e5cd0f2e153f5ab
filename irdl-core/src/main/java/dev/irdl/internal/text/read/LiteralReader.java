package dev.irdl.internal.text.read;

import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Hex;
import dev.irdl.internal.text.Lexer;
import dev.irdl.syntax.TokenKind;
import dev.irdl.text.Limits;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** Reads the values of single tokens: integers, strings and names. */
final class LiteralReader {
  private final Lexer lexer;
  private final Limits limits;

  // The names of attributes repeat, and finding one here costs less than interning it.
  private final SliceMap<StringAttr> bareNames;
  int symbolsRead;

  /** Where the symbol that was read last starts. */
  int lastSymbol;

  LiteralReader(Lexer lexer, Limits limits) {
    this.lexer = lexer;
    this.limits = limits;
    this.bareNames = new SliceMap<>(lexer.bytes());
  }

  long dimension() {
    lexer.require(TokenKind.INTEGER, "a dimension");
    lexer.cutAfterDigits();
    return integer();
  }

  String keyword() {
    lexer.require(TokenKind.KEYWORD, "a keyword");
    String word = lexer.text(lexer.start(), lexer.end());
    lexer.advance();
    return word;
  }

  long integer() {
    int position = lexer.start();
    boolean negative = lexer.accept('-');
    lexer.require(TokenKind.INTEGER, "an integer");
    long small = smallMagnitude(lexer.start(), lexer.end());
    BigInteger large =
        small >= 0
            ? null
            : negative
                ? magnitude(lexer.start(), lexer.end()).negate()
                : magnitude(lexer.start(), lexer.end());
    if (large != null && large.bitLength() > 63) {
      throw lexer.error(position, "this integer does not fit in 64 bits");
    }
    lexer.advance();
    return large != null ? large.longValue() : negative ? -small : small;
  }

  BigInteger bigInteger() {
    boolean negative = lexer.accept('-');
    lexer.require(TokenKind.INTEGER, "an integer");
    BigInteger magnitude = magnitude(lexer.start(), lexer.end());
    lexer.advance();
    return negative ? magnitude.negate() : magnitude;
  }

  boolean isHex(int from, int to) {
    return to - from > 2 && lexer.bytes()[from + 1] == 'x';
  }

  /**
   * Returns the value of an integer token that is short enough to fit a long for certain, else -1.
   */
  long smallMagnitude(int from, int to) {
    boolean hex = isHex(from, to);
    if (to - from > (hex ? 17 : 18)) {
      return -1;
    }
    long value = 0;
    for (int at = hex ? from + 2 : from; at < to; at++) {
      value = value * (hex ? 16 : 10) + Ascii.hexValue(lexer.bytes()[at]);
    }
    return value;
  }

  BigInteger magnitude(int from, int to) {
    requireShort(from, to);
    long small = smallMagnitude(from, to);
    if (small >= 0) {
      return BigInteger.valueOf(small);
    }
    return isHex(from, to)
        ? new BigInteger(lexer.text(from + 2, to), 16)
        : new BigInteger(lexer.text(from, to));
  }

  void requireShort(int from, int to) {
    if (to - from > limits.literalDigits()) {
      throw lexer.error(
          from,
          "this number has more than " + limits.literalDigits() + " digits, which is the limit");
    }
  }

  StringAttr string() {
    lexer.require(TokenKind.STRING, "a string");
    return takeString(lexer.start() + 1, lexer.end() - 1, lexer.hasEscapes());
  }

  StringAttr symbolName() {
    lexer.require(TokenKind.SYMBOL, "a name after '@'");
    symbolsRead++;
    lastSymbol = lexer.start();
    return lexer.bytes()[lexer.start() + 1] == '"'
        ? takeString(lexer.start() + 2, lexer.end() - 1, lexer.hasEscapes())
        : takeString(lexer.start() + 1, lexer.end(), false);
  }

  StringAttr keywordOrString(String what) {
    if (lexer.kind() == TokenKind.STRING) {
      return string();
    }
    lexer.require(TokenKind.KEYWORD, what);
    StringAttr word = bareNames.get(lexer.start(), lexer.end());
    if (word == null) {
      word = StringAttr.of(lexer.bytes(), lexer.start(), lexer.end());
      bareNames.put(lexer.start(), lexer.end(), word);
    }
    lexer.advance();
    return word;
  }

  private StringAttr takeString(int from, int to, boolean escaped) {
    lexer.advance();
    if (!escaped) {
      return StringAttr.of(lexer.bytes(), from, to);
    }
    byte[] decoded = new byte[to - from];
    int length = 0;
    int at = from;
    while (at < to) {
      int c = lexer.bytes()[at++];
      if (c == '\\') {
        c = lexer.bytes()[at++];
        c =
            c == 'n'
                ? '\n'
                : c == 't'
                    ? '\t'
                    : c == '"' || c == '\\'
                        ? c
                        : Ascii.hexValue(c) << 4 | Ascii.hexValue(lexer.bytes()[at++]);
      }
      decoded[length++] = (byte) c;
    }
    return StringAttr.of(decoded, 0, length);
  }

  ByteBuffer hexString() {
    lexer.require(TokenKind.STRING, "a string of hexadecimal digits");
    int first = lexer.start() + 3;
    int digits = lexer.end() - 1 - first;
    boolean framed =
        digits >= 0
            && digits % 2 == 0
            && lexer.bytes()[lexer.start() + 1] == '0'
            && lexer.bytes()[lexer.start() + 2] == 'x';
    ByteBuffer decoded = framed ? Hex.decode(lexer.bytes(), first, digits / 2) : null;
    if (decoded == null) {
      throw lexer.error(lexer.start(), "expected \"0x\" followed by pairs of hexadecimal digits");
    }
    lexer.advance();
    return decoded;
  }
}
