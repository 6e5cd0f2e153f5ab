package dev.irdl.jvm.internal.runtime;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Operations on the memory of a memref, which is an array or a {@link Buffer}. */
public final class Memories {
  private Memories() {}

  public static int length(Object memory) {
    return memory instanceof Buffer buffer ? buffer.capacity() : Array.getLength(memory);
  }

  /** Returns the bytes from a place on, which are none if it lies outside. */
  public static ByteBuffer slice(ByteBuffer bytes, long from) {
    int start = from < 0 || from > bytes.capacity() ? bytes.capacity() : (int) from;
    return bytes.slice(start, bytes.capacity() - start).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns an array of exactly the first elements: the memory's own, or else a copy. */
  public static Object toArray(Object memory, long count, Class<?> type) {
    Object own = arrayOf(memory);
    if (own != null && Array.getLength(own) == count) {
      return own;
    }
    Objects.checkFromIndexSize(0, count, length(memory));
    Object copy = Array.newInstance(type.getComponentType(), (int) count);
    move(memory, 0, like(memory, copy), 0, count);
    return copy;
  }

  /** Brings back what Java has written to the result of {@link #toArray}. */
  @SuppressWarnings("ReferenceEquality") // A copy has nothing to tell it by but its identity.
  public static void writeBack(Object array, Object memory) {
    if (array != arrayOf(memory)) {
      move(like(memory, array), 0, memory, 0, Array.getLength(array));
    }
  }

  private static @Nullable Object arrayOf(Object memory) {
    if (memory instanceof Buffer buffer) {
      return buffer.hasArray() && buffer.arrayOffset() == 0 ? buffer.array() : null;
    }
    return memory;
  }

  /** Returns an array as the same kind of memory as another. */
  private static Object like(Object memory, Object array) {
    if (!(memory instanceof Buffer)) {
      return array;
    } else if (array instanceof byte[] bytes) {
      return ByteBuffer.wrap(bytes);
    } else if (array instanceof short[] shorts) {
      return ShortBuffer.wrap(shorts);
    } else if (array instanceof int[] ints) {
      return IntBuffer.wrap(ints);
    } else if (array instanceof long[] longs) {
      return LongBuffer.wrap(longs);
    }
    return array instanceof float[] floats
        ? FloatBuffer.wrap(floats)
        : DoubleBuffer.wrap((double[]) array);
  }

  /** Copies elements that lie next to each other. */
  public static void move(Object source, long from, Object target, long to, long count) {
    int i = (int) Objects.checkFromIndexSize(from, count, length(source));
    int j = (int) Objects.checkFromIndexSize(to, count, length(target));
    int n = (int) count;
    if (!(target instanceof Buffer)) {
      System.arraycopy(source, i, target, j, n);
    } else if (target instanceof ByteBuffer bytes) {
      bytes.put(j, (ByteBuffer) source, i, n);
    } else if (target instanceof ShortBuffer shorts) {
      shorts.put(j, (ShortBuffer) source, i, n);
    } else if (target instanceof IntBuffer ints) {
      ints.put(j, (IntBuffer) source, i, n);
    } else if (target instanceof LongBuffer longs) {
      longs.put(j, (LongBuffer) source, i, n);
    } else if (target instanceof FloatBuffer floats) {
      floats.put(j, (FloatBuffer) source, i, n);
    } else {
      ((DoubleBuffer) target).put(j, (DoubleBuffer) source, i, n);
    }
  }

  /** Copies between views of one shape, which have {@linkplain Layouts layouts}. */
  public static void copy(Object source, long[] from, Object target, long[] to) {
    int rank = Layouts.rank(from);
    long[] sizes = Arrays.copyOf(from, rank);
    long[] targetSizes = Arrays.copyOf(to, Layouts.rank(to));
    if (!Arrays.equals(sizes, targetSizes)) {
      throw new IllegalArgumentException(
          "cannot copy the shape "
              + Arrays.toString(sizes)
              + " to "
              + Arrays.toString(targetSizes));
    }
    for (long size : sizes) {
      if (size <= 0) {
        return;
      }
    }
    // The inner dimensions in which both views are contiguous go in one move.
    int outer = rank;
    long run = 1;
    while (outer > 0 && from[rank + outer - 1] == run && to[rank + outer - 1] == run) {
      run = Layouts.multiply(run, sizes[--outer]);
    }
    long[] index = new long[outer];
    do {
      move(source, position(from, index), target, position(to, index), run);
    } while (advance(index, sizes));
  }

  private static long position(long[] layout, long[] index) {
    int rank = Layouts.rank(layout);
    long position = layout[2 * rank];
    for (int i = 0; i < index.length; i++) {
      position = Layouts.add(position, Layouts.multiply(index[i], layout[rank + i]));
    }
    return position;
  }

  private static boolean advance(long[] index, long[] sizes) {
    for (int i = index.length - 1; i >= 0; i--) {
      if (++index[i] < sizes[i]) {
        return true;
      }
      index[i] = 0;
    }
    return false;
  }

  /** Repeats the first element throughout. */
  public static void spread(Object memory) {
    long length = length(memory);
    for (long done = 1; done < length; done *= 2) {
      move(memory, 0, memory, done, Math.min(done, length - done));
    }
  }

  /** Sets elements of a primitive array from a string, which has their bytes as its characters. */
  public static void decode(Object array, int at, String data) {
    ByteBuffer bytes = slice(ByteBuffer.wrap(data.getBytes(StandardCharsets.ISO_8859_1)), 0);
    if (array instanceof boolean[] truths) {
      for (int i = 0; i < data.length(); i++) {
        truths[at + i] = data.charAt(i) != 0;
      }
    } else if (array instanceof byte[] target) {
      bytes.get(target, at, data.length());
    } else if (array instanceof short[] target) {
      bytes.asShortBuffer().get(target, at, data.length() / Short.BYTES);
    } else if (array instanceof int[] target) {
      bytes.asIntBuffer().get(target, at, data.length() / Integer.BYTES);
    } else if (array instanceof long[] target) {
      bytes.asLongBuffer().get(target, at, data.length() / Long.BYTES);
    } else if (array instanceof float[] target) {
      bytes.asFloatBuffer().get(target, at, data.length() / Float.BYTES);
    } else {
      bytes.asDoubleBuffer().get((double[]) array, at, data.length() / Double.BYTES);
    }
  }
}
