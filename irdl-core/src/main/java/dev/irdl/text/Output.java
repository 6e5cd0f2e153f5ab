package dev.irdl.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers bytes, and hands them to a stream in large pieces or keeps them all. */
final class Output {
  private static final int CHUNK = 1 << 16;
  private static final int MOST_IN_MEMORY = 1 << 30;
  private static final byte[] HEX_DIGITS = "0123456789ABCDEF".getBytes(US_ASCII);

  /** Thrown when the text outgrows its limit. */
  static final class TooLong extends IllegalStateException {
    private static final long serialVersionUID = 1;

    TooLong(long limit) {
      super("prints as more than " + limit + " bytes, which is the limit");
    }
  }

  private final @Nullable OutputStream sink;
  private final long limit;
  private long flushed;
  byte[] buffer;
  int length;

  Output(@Nullable OutputStream sink, long limit) {
    this.sink = sink;
    this.limit = sink != null ? limit : Math.min(limit, MOST_IN_MEMORY);
    this.buffer = new byte[(int) Math.min(sink != null ? CHUNK : 64, limit)];
  }

  /** Makes room in {@link #buffer} for this many more bytes. */
  void reserve(int count) {
    if (count > buffer.length - length) {
      makeRoom(count);
    }
  }

  private void makeRoom(int count) {
    flush();
    if (count > buffer.length - length) {
      buffer =
          Arrays.copyOf(
              buffer,
              (int)
                  Math.min(
                      Math.max((long) length + count, 2L * buffer.length), Integer.MAX_VALUE - 8));
    }
  }

  void flush() {
    if (flushed + length > limit) {
      throw new TooLong(limit);
    }
    if (sink != null) {
      try {
        sink.write(buffer, 0, length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      flushed += length;
      length = 0;
    }
  }

  void write(int c) {
    reserve(1);
    buffer[length++] = (byte) c;
  }

  void write(byte[] bytes) {
    reserve(bytes.length);
    System.arraycopy(bytes, 0, buffer, length, bytes.length);
    length += bytes.length;
  }

  void write(String text) {
    int count = text.length();
    reserve(count);
    int seen = 0;
    for (int i = 0; i < count; i++) {
      char c = text.charAt(i);
      seen |= c;
      buffer[length + i] = (byte) c;
    }
    if (seen < 0x80) {
      length += count;
    } else {
      write(text.getBytes(UTF_8));
    }
  }

  void writeNumber(long number) {
    if (number < 0 || number > Integer.MAX_VALUE) {
      write(Long.toString(number));
      return;
    }
    int digits = 1;
    for (long bound = 10; bound <= number; bound *= 10) {
      digits++;
    }
    reserve(digits);
    length += digits;
    for (int i = 1, rest = (int) number; i <= digits; i++, rest /= 10) {
      buffer[length - i] = (byte) ('0' + rest % 10);
    }
  }

  void writeSpaces(int count) {
    reserve(count);
    Arrays.fill(buffer, length, length + count, (byte) ' ');
    length += count;
  }

  void writeHex(int b) {
    write(HEX_DIGITS[(b >> 4) & 0xF]);
    write(HEX_DIGITS[b & 0xF]);
  }

  void writeHex(ByteBuffer data) {
    ByteBuffer rest = data.duplicate();
    byte[] piece = new byte[Math.min(rest.remaining(), CHUNK / 4)];
    while (rest.hasRemaining()) {
      int count = Math.min(piece.length, rest.remaining());
      rest.get(piece, 0, count);
      reserve(2 * count);
      for (int i = 0; i < count; i++) {
        buffer[length + 2 * i] = HEX_DIGITS[(piece[i] >> 4) & 0xF];
        buffer[length + 2 * i + 1] = HEX_DIGITS[piece[i] & 0xF];
      }
      length += 2 * count;
    }
  }

  byte[] toBytes() {
    flush();
    return Arrays.copyOf(buffer, length);
  }

  @Override
  public String toString() {
    return new String(toBytes(), UTF_8);
  }
}
