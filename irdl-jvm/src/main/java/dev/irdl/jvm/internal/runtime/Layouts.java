package dev.irdl.jvm.internal.runtime;

/**
 * Arithmetic on offsets, sizes and strides. A result beyond 64 bits is {@link #HUGE}, and so is all
 * that is computed from it.
 *
 * <p>An unranked memref has its layout in a {@code long[]}: the sizes, the strides, and the offset.
 */
public final class Layouts {
  public static final long HUGE = Long.MAX_VALUE;

  /** The longest array that every JVM can make. */
  public static final int MOST_ELEMENTS = Integer.MAX_VALUE - 8;

  private Layouts() {}

  public static long add(long a, long b) {
    long sum = a + b;
    return a == HUGE || b == HUGE || ((a ^ sum) & (b ^ sum)) < 0 ? HUGE : sum;
  }

  public static long multiply(long a, long b) {
    long product = a * b;
    if (a == (int) a && b == (int) b) {
      return product;
    }
    boolean exact = a != HUGE && b != HUGE && Math.multiplyHigh(a, b) == product >> 63;
    return exact || a == 0 || b == 0 ? product : HUGE;
  }

  /** Returns how far one dimension reaches beyond a view's offset. */
  public static long reachUp(long size, long stride) {
    return size < 0 || size > MOST_ELEMENTS ? HUGE : Math.max(0, reach(size, stride));
  }

  /**
   * Returns how far one dimension reaches below a view's offset, as a number that is not positive.
   */
  public static long reachDown(long size, long stride) {
    return Math.min(0, reach(size, stride));
  }

  private static long reach(long size, long stride) {
    return size <= 1 ? 0 : multiply(size - 1, stride);
  }

  /** Returns a size for an allocation, if it is one. */
  public static long checkSize(long size) {
    if (size < 0 || size > MOST_ELEMENTS) {
      throw new IllegalArgumentException(refusal(size));
    }
    return size;
  }

  /** Says why there is no array of a length. */
  public static String refusal(long length) {
    String count = length == HUGE ? "so many" : Long.toString(length);
    return "cannot allocate " + count + " elements: a Java array holds from 0 to " + MOST_ELEMENTS;
  }

  /** Returns the one dynamic size of a memref for which Java gave an array of a length. */
  public static long sizeFor(int length, long staticCount, String type) {
    if (staticCount == 0 ? length != 0 : length % staticCount != 0) {
      throw misfit(length, type);
    }
    return staticCount == 0 ? 0 : length / staticCount;
  }

  public static void checkLength(int length, long count, String type) {
    if (length != count) {
      throw misfit(length, type);
    }
  }

  private static IllegalArgumentException misfit(int length, String type) {
    return new IllegalArgumentException("an array of length " + length + " is no " + type);
  }

  public static int rank(long[] layout) {
    return layout.length / 2;
  }

  /** Returns an entry of a layout, or -1 if that has another rank. */
  public static long entry(long[] layout, int rank, int index) {
    return layout.length == 2 * rank + 1 ? layout[index] : -1;
  }

  /** Returns the size of a dimension, or -1 as poison if there is no such dimension. */
  public static long size(long[] layout, long dimension) {
    return dimension >= 0 && dimension < rank(layout) ? layout[(int) dimension] : -1;
  }

  /** Fills in the strides of a layout that has its sizes, row by row. */
  public static void setRowMajorStrides(long[] layout) {
    int rank = rank(layout);
    long stride = 1;
    for (int i = rank - 1; i >= 0; i--) {
      layout[rank + i] = stride;
      stride = multiply(stride, layout[i]);
    }
  }
}
