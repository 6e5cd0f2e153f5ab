package dev.irdl.number;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes the values that the tests work on. */
final class Floats {
  private Floats() {}

  /** Reads a signed decimal or hexadecimal literal. */
  static FloatValue literal(FloatFormat format, String text) {
    if (text.startsWith("0x")) {
      return FloatValue.ofBits(format, new BigInteger(text.substring(2), 16));
    }
    boolean negative = text.startsWith("-");
    return format.parse(negative, text.getBytes(US_ASCII), negative ? 1 : 0, text.length());
  }

  /** Every value of a format that has at most {@code limit}, or else a seeded sample. */
  static List<FloatValue> sample(FloatFormat format, int limit) {
    boolean all = Math.pow(2, format.width()) <= limit;
    Random random = new Random(1);
    List<FloatValue> values = new ArrayList<>();
    for (int i = 0; i < (all ? 1 << format.width() : limit); i++) {
      BigInteger bits = all ? BigInteger.valueOf(i) : new BigInteger(format.width(), random);
      values.add(FloatValue.ofBits(format, bits));
    }
    return values;
  }
}
