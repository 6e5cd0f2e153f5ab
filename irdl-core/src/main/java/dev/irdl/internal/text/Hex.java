package dev.irdl.internal.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Converts between bytes and hexadecimal digits. A model's weights are hundreds of megabytes of
 * them, so eight digits are handled at once, each in its own byte of a long.
 */
public final class Hex {
  private static final long ONES = 0x0101010101010101L;
  private static final long NIBBLES = 0x0F * ONES;
  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;
  private static final long EVEN_SHORTS = 0x0000FFFF0000FFFFL;

  private Hex() {}

  /** Returns a view that reads eight bytes at a time, the first of them lowest. */
  public static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns the bytes that pairs of digits spell, or null if anything else is among them. */
  public static @Nullable ByteBuffer decode(byte[] text, int from, int count) {
    ByteBuffer digits = view(text);
    ByteBuffer data = view(new byte[count]);
    long faults = 0;
    int done = 0;
    for (; done <= count - 4; done += 4) {
      long word = digits.getLong(from + 2 * done);
      long letters = word >>> 6 & ONES;
      long values = (word & NIBBLES) + 9 * letters;
      // Only a digit comes back from its value, once it is in upper case.
      faults |= (values & ~NIBBLES) | (digitsOf(values) ^ (word & ~(letters << 5)));
      long packed = (values << 4 | values >>> 8) & EVEN_BYTES;
      packed = (packed | packed >>> 8) & EVEN_SHORTS;
      data.putInt(done, (int) (packed | packed >>> 16));
    }
    for (; done < count; done++) {
      int at = from + 2 * done;
      int value = Ascii.hexValue(text[at]) << 4 | Ascii.hexValue(text[at + 1]);
      faults |= value >> 8;
      data.put(done, (byte) value);
    }
    return faults == 0 ? data : null;
  }

  /** Writes two digits in upper case for each of some bytes of a little-endian buffer. */
  public static void encode(ByteBuffer data, int from, int count, byte[] text, int at) {
    ByteBuffer digits = view(text);
    int done = 0;
    for (; done <= count - 4; done += 4) {
      digits.putLong(at + 2 * done, spell(data.getInt(from + done)));
    }
    for (; done < count; done++) {
      digits.putShort(at + 2 * done, (short) spell(data.get(from + done)));
    }
  }

  /** Returns the eight digits of four bytes, those of the lowest byte lowest. */
  public static long spell(int bytes) {
    long spread = Integer.toUnsignedLong(bytes);
    spread = (spread | spread << 16) & EVEN_SHORTS;
    spread = (spread | spread << 8) & EVEN_BYTES;
    return digitsOf((spread >>> 4 | spread << 8) & NIBBLES);
  }

  private static long digitsOf(long values) {
    long letters = (values + 6 * ONES) >>> 4 & ONES;
    return values + '0' * ONES + ('A' - '9' - 1) * letters;
  }
}
