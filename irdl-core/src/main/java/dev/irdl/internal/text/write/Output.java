package dev.irdl.internal.text.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.text.Hex;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers bytes, and hands them to a stream in large pieces or keeps them all. */
final class Output {
  private static final byte[] NOTHING = {};
  private static final byte[] SPACES = " ".repeat(64).getBytes(UTF_8);
  private static final int CHUNK = 1 << 16;
  private static final int MOST_IN_MEMORY = 1 << 30;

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

  void requireWithinLimit(long size) {
    if (size > limit) {
      throw new TooLong(limit);
    }
  }

  void flush() {
    requireWithinLimit(position());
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
    if (length == buffer.length) {
      makeRoom(1);
    }
    buffer[length++] = (byte) c;
  }

  void writeCommaIf(boolean isDue) {
    if (isDue) {
      write(',');
      write(' ');
    }
  }

  /** Writes a string in quotes, with escapes. */
  void writeQuoted(StringAttr string) {
    write('"');
    for (int i = 0; i < string.length(); i++) {
      byte c = string.byteAt(i);
      if (c == '\\') {
        write("\\\\");
      } else if (c >= ' ' && c < 0x7F && c != '"') {
        write(c);
      } else {
        write('\\');
        writeHex(c);
      }
    }
    write('"');
  }

  void write(byte[] bytes) {
    if (bytes.length > buffer.length - length) {
      makeRoom(bytes.length);
    }
    System.arraycopy(bytes, 0, buffer, length, bytes.length);
    length += bytes.length;
  }

  void write(byte[] bytes, int from, int to) {
    reserve(to - from);
    System.arraycopy(bytes, from, buffer, length, to - from);
    length += to - from;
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
    } else {
      writeNumbered(NOTHING, (int) number);
    }
  }

  /** Writes a short text, and then a number that is not negative. */
  void writeNumbered(byte[] text, int number) {
    int digits = 1;
    for (int rest = number; rest > 9; rest /= 10) {
      digits++;
    }
    reserve(text.length + digits);
    byte[] bytes = buffer;
    int at = length;
    for (byte b : text) {
      bytes[at++] = b;
    }
    length = at + digits;
    for (int i = length - 1, rest = number; i >= at; i--, rest /= 10) {
      bytes[i] = (byte) ('0' + rest % 10);
    }
  }

  void writeSpaces(int count) {
    for (int left = count; left > 0; left -= SPACES.length) {
      write(SPACES, 0, Math.min(left, SPACES.length));
    }
  }

  void writeHex(int b) {
    int digits = (int) Hex.spell(b);
    write(digits);
    write(digits >> 8);
  }

  void writeHex(ByteBuffer data) {
    ByteBuffer ordered = data.slice().order(ByteOrder.LITTLE_ENDIAN);
    for (int done = 0; done < ordered.limit(); ) {
      int count = Math.min(CHUNK / 2, ordered.limit() - done);
      reserve(2 * count);
      Hex.encode(ordered, done, count, buffer, length);
      length += 2 * count;
      done += count;
    }
  }

  /** Returns how many bytes have been written in all. */
  long position() {
    return flushed + length;
  }

  /** Returns what was written since a position, unless some of it has gone to the stream. */
  byte @Nullable [] since(long position) {
    return position < flushed
        ? null
        : Arrays.copyOfRange(buffer, (int) (position - flushed), length);
  }

  byte[] toBytes() {
    flush();
    return Arrays.copyOf(buffer, length);
  }

  @Override
  public String toString() {
    flush();
    return new String(buffer, 0, length, UTF_8);
  }
}
