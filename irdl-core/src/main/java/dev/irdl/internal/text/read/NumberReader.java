package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Lexer;
import dev.irdl.number.FloatValue;
import dev.irdl.syntax.TokenKind;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Reads a numeric literal, and then gives it a type, which in the text comes after it. */
final class NumberReader {
  private static final long FREE_WIDE_BYTES = 64L << 20;

  private final Lexer lexer;
  private final LiteralReader literals;
  private final AttributeReader attributes;
  private long wideBytes;
  private int position;
  private boolean negative;
  private boolean isFloat;
  private int from;
  private int to;

  NumberReader(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
  }

  private void readLiteral() {
    position = lexer.start();
    negative = lexer.accept('-');
    isFloat = lexer.kind() == TokenKind.FLOAT;
    if (!isFloat) {
      lexer.require(TokenKind.INTEGER, "a number");
    }
    from = lexer.start();
    to = lexer.end();
    literals.requireShort(from, to);
    if (!isFloat && (lexer.byteAt(to) | 0x20) == 'e' && isExponent(to + 1)) {
      throw lexer.error(position, "a float needs a decimal point before its exponent, as in 1.0e5");
    }
    lexer.advance();
  }

  private boolean isExponent(int at) {
    return Ascii.isDigit(
        lexer.byteAt(lexer.byteAt(at) == '-' || lexer.byteAt(at) == '+' ? at + 1 : at));
  }

  /** Reads a number of a known type, or else with the type that follows it. */
  Attribute attribute(@Nullable Type known) {
    readLiteral();
    if (known != null || !lexer.accept(':')) {
      return typed(known != null ? known : isFloat ? Types.F64 : Types.I64);
    }
    // A type that holds numbers of its own overwrites the fields, but is no type for a number
    // anyway.
    int literal = position;
    Type type = attributes.type();
    position = literal;
    return typed(type);
  }

  /**
   * Reads a negative number, which in an unsigned type wraps, or a boolean, which fills all bits.
   */
  Attribute wrapping(IntegerType type) {
    if (lexer.at('-')) {
      IntegerAttr signed =
          (IntegerAttr) attribute(IntegerType.of(type.width(), IntegerType.Signedness.SIGNED));
      return IntegerAttr.wrapping(signed.value(), type);
    }
    return IntegerAttr.wrapping(literals.keyword().equals("true") ? -1 : 0, type);
  }

  private Attribute typed(Type type) {
    if (type instanceof FloatType real) {
      return FloatAttr.of(floatValue(real));
    }
    long small = smallInteger(type);
    try {
      if (small >= 0) {
        return IntegerAttr.of(negative ? -small : small, type);
      }
      return IntegerAttr.of(
          negative ? literals.magnitude(from, to).negate() : literals.magnitude(from, to), type);
    } catch (InvalidIrException e) {
      throw lexer.error(position, e.getMessage());
    }
  }

  private long smallInteger(Type type) {
    if (!(type instanceof IntegerType) && !(type instanceof IndexType)) {
      throw lexer.error(position, "a number needs an integer, index or float type, not " + type);
    }
    if (isFloat) {
      throw lexer.error(position, "a number with a decimal point needs a float type, not " + type);
    }
    long small = literals.smallMagnitude(from, to);
    if (negative && small == 0) {
      throw lexer.error(position, "there is no negative zero in " + type);
    }
    return small;
  }

  private FloatValue floatValue(FloatType type) {
    if (isFloat) {
      FloatValue value = type.format().parse(negative, lexer.bytes(), from, to);
      if (negative && !type.format().hasSign() && value.isNaN()) {
        throw lexer.error(position, type + " has no negative values");
      }
      return value;
    }
    if (!literals.isHex(from, to)) {
      throw lexer.error(
          position, "an integer literal cannot be a " + type + "; add a decimal point, as in 1.0");
    }
    if (negative) {
      throw lexer.error(position, "a hexadecimal float gives its bits, so it takes no minus sign");
    }
    BigInteger bits = literals.magnitude(from, to);
    if (bits.bitLength() > type.width()) {
      throw lexer.error(position, "this hexadecimal float has more bits than " + type);
    }
    return FloatValue.ofBits(type.format(), bits);
  }

  /** A digit of text can stand for two megabytes, so packed data may only grow with the input. */
  private void chargeFor(int width) {
    wideBytes += width / Byte.SIZE;
    long most = FREE_WIDE_BYTES + 16L * (lexer.limit() - lexer.source().start());
    if (wideBytes > most) {
      throw lexer.error(
          position,
          "integers this wide take more than "
              + most
              + " bytes, which is the limit for this input");
    }
  }

  /**
   * Reads one element of dense data. Ordinary ones make no attribute, since there may be millions.
   */
  void scalar(PackedScalars.Builder into) {
    Type type = into.type();
    if (lexer.kind() == TokenKind.KEYWORD && (lexer.at("true") || lexer.at("false"))) {
      if (!(type instanceof IntegerType integer) || integer.width() != 1) {
        throw lexer.error("true and false need a type of one bit, not " + type);
      }
      into.addBits(lexer.at("true") ? 1 : 0);
      lexer.advance();
      return;
    }
    readLiteral();
    int width = Types.bitWidth(type);
    if (type instanceof FloatType real) {
      if (isFloat && width <= 64 && real.format().hasSign()) {
        into.addBits(real.format().parseBits(negative, lexer.bytes(), from, to));
      } else {
        into.add(typed(type));
      }
      return;
    }
    if (width > Long.SIZE) {
      chargeFor(width);
    }
    long small = smallInteger(type);
    boolean isUnsigned =
        type instanceof IntegerType integer
            && integer.signedness() == IntegerType.Signedness.UNSIGNED;
    if (small >= 0 && 64 - Long.numberOfLeadingZeros(small) < width && !(negative && isUnsigned)) {
      into.addBits(negative ? -small : small);
    } else {
      into.add(typed(type));
    }
  }
}
