package dev.irdl.jvm;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The numbers on which arithmetic goes wrong, and how they pass to and from Java. */
final class EdgeValues {
  private EdgeValues() {}

  static List<Scalar> of(Type type) {
    int width = Types.bitWidth(type);
    if (type instanceof FloatType real) {
      FloatFormat format = real.format();
      Stream<Scalar> numbers =
          Stream.of(
                  0.0,
                  -0.0,
                  1.0,
                  -1.0,
                  0.5,
                  -2.5,
                  0.1,
                  1.5,
                  200.0,
                  3e9,
                  1e19,
                  -1e300,
                  Double.POSITIVE_INFINITY,
                  Double.NEGATIVE_INFINITY,
                  Double.NaN)
              .map(value -> Scalar.of(type, FloatValue.of(format, value)));
      return Stream.concat(numbers, Stream.of(Scalar.of(type, 1))).distinct().toList();
    }
    BigInteger least = Signedness.SIGNED.minValue(width);
    // Just above a tie between two floats, which a conversion in two steps would round down.
    BigInteger nearTie = least.negate().or(BigInteger.ONE.shiftLeft(width - 25)).or(BigInteger.ONE);
    return Stream.concat(
            LongStream.of(0, 1, -1, 2, 3, -7, width - 1, width, 0x1234_5678_9ABC_DEF1L)
                .mapToObj(BigInteger::valueOf),
            Stream.of(least, least.not(), nearTie))
        .map(value -> Scalar.of(type, value))
        .distinct()
        .toList();
  }

  static Object toJava(Scalar value, Class<?> type) {
    long bits = value.longValue();
    return switch (type.getSimpleName()) {
      case "boolean" -> bits != 0;
      case "byte" -> (byte) bits;
      case "short" -> (short) bits;
      case "int" -> (int) bits;
      case "long" -> bits;
      case "float" -> Float.intBitsToFloat((int) bits);
      case "double" -> Double.longBitsToDouble(bits);
      case "BigInteger" -> value.signed();
      default -> value.floatValue();
    };
  }

  /** Also checks that a narrow number comes with its sign extended. */
  static Scalar fromJava(Object value, Type type) {
    if (value instanceof Boolean truth) {
      return Scalar.of(truth);
    } else if (value instanceof FloatValue wide) {
      return Scalar.of(type, wide);
    } else if (value instanceof Float real) {
      return Scalar.of(type, Float.floatToRawIntBits(real));
    } else if (value instanceof Double real) {
      return Scalar.of(type, Double.doubleToRawLongBits(real));
    }
    BigInteger number =
        value instanceof BigInteger big ? big : BigInteger.valueOf(((Number) value).longValue());
    Scalar scalar = Scalar.of(type, number);
    if (!scalar.signed().equals(number)) {
      throw new AssertionError(number + " is no " + type);
    }
    return scalar;
  }
}
