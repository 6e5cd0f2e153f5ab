package dev.irdl.text;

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
import dev.irdl.number.FloatText;
import dev.irdl.number.FloatValue;
import dev.irdl.syntax.TokenKind;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Reads a numeric literal, and then gives it a type, which in the text comes after it. */
final class NumberReader {
  private static final long FREE_WIDE_BYTES = 64L << 20;

  private final TokenReader in;
  private long wideBytes;
  private int position;
  private boolean negative;
  private boolean isFloat;
  private int from;
  private int to;

  NumberReader(TokenReader in) {
    this.in = in;
  }

  private void readLiteral() {
    position = in.start;
    negative = in.accept('-');
    isFloat = in.kind == TokenKind.FLOAT;
    if (!isFloat) {
      in.require(TokenKind.INTEGER, "a number");
    }
    from = in.start;
    to = in.end;
    in.requireShort(from, to);
    if (!isFloat && (in.byteAt(to) | 0x20) == 'e' && isExponent(to + 1)) {
      throw in.error(position, "a float needs a decimal point before its exponent, as in 1.0e5");
    }
    in.advance();
  }

  private boolean isExponent(int at) {
    return Ascii.isDigit(in.byteAt(in.byteAt(at) == '-' || in.byteAt(at) == '+' ? at + 1 : at));
  }

  /** Reads a number of a known type, or else with the type that follows it. */
  Attribute attribute(@Nullable Type known) {
    readLiteral();
    if (known != null || !in.accept(':')) {
      return typed(known != null ? known : isFloat ? Types.F64 : Types.I64);
    }
    // A type that holds numbers of its own overwrites the fields, but is no type for a number
    // anyway.
    int literal = position;
    Type type = in.type();
    position = literal;
    return typed(type);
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
          negative ? in.magnitude(from, to).negate() : in.magnitude(from, to), type);
    } catch (InvalidIrException e) {
      throw in.error(position, e.getMessage());
    }
  }

  private long smallInteger(Type type) {
    if (!(type instanceof IntegerType) && !(type instanceof IndexType)) {
      throw in.error(position, "a number needs an integer, index or float type, not " + type);
    }
    if (isFloat) {
      throw in.error(position, "a number with a decimal point needs a float type, not " + type);
    }
    long small = in.smallMagnitude(from, to);
    if (negative && small == 0) {
      throw in.error(position, "there is no negative zero in " + type);
    }
    return small;
  }

  private FloatValue floatValue(FloatType type) {
    if (isFloat) {
      FloatValue value = FloatText.parse(type.format(), negative, in.bytes, from, to);
      if (negative && !type.format().hasSign() && value.isNaN()) {
        throw in.error(position, type + " has no negative values");
      }
      return value;
    }
    if (!in.isHex(from, to)) {
      throw in.error(
          position, "an integer literal cannot be a " + type + "; add a decimal point, as in 1.0");
    }
    if (negative) {
      throw in.error(position, "a hexadecimal float gives its bits, so it takes no minus sign");
    }
    BigInteger bits = in.magnitude(from, to);
    if (bits.bitLength() > type.width()) {
      throw in.error(position, "this hexadecimal float has more bits than " + type);
    }
    return FloatValue.ofBits(type.format(), bits);
  }

  /** A digit of text can stand for two megabytes, so packed data may only grow with the input. */
  private void chargeFor(int width) {
    wideBytes += width / Byte.SIZE;
    long most = FREE_WIDE_BYTES + 16L * (in.limit - in.source.start());
    if (wideBytes > most) {
      throw in.error(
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
    if (in.kind == TokenKind.KEYWORD && (in.at("true") || in.at("false"))) {
      if (!(type instanceof IntegerType integer) || integer.width() != 1) {
        throw in.error("true and false need a type of one bit, not " + type);
      }
      into.addBits(in.at("true") ? 1 : 0);
      in.advance();
      return;
    }
    readLiteral();
    int width = Types.bitWidth(type);
    if (type instanceof FloatType real) {
      if (isFloat && width <= 64 && real.format().hasSign()) {
        into.addBits(FloatText.parseBits(real.format(), negative, in.bytes, from, to));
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
