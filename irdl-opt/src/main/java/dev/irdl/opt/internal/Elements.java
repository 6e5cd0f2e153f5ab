package dev.irdl.opt.internal;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The elements of a memref that a program has handed over.
 *
 * @param layout the sizes, the strides and the offset
 */
record Elements(Object array, List<Long> layout) {
  static Elements of(Object array, long[] layout) {
    return new Elements(array, Arrays.stream(layout).boxed().toList());
  }

  int rank() {
    return layout.size() / 2;
  }

  List<Long> sizes() {
    return layout.subList(0, rank());
  }

  List<Long> strides() {
    return layout.subList(rank(), 2 * rank());
  }

  long offset() {
    return layout.get(2 * rank());
  }

  /** Returns nested lists in square brackets, given the separator for each dimension. */
  String format(Function<Object, String> element, IntFunction<String> separator) {
    StringBuilder text = new StringBuilder();
    append(text, 0, offset(), element, separator);
    return text.toString();
  }

  private void append(
      StringBuilder text,
      int dimension,
      long position,
      Function<Object, String> element,
      IntFunction<String> separator) {
    if (dimension == rank()) {
      text.append(
          element.apply(
              Array.get(array, (int) Objects.checkIndex(position, Array.getLength(array)))));
      return;
    }
    text.append('[');
    for (long i = 0; i < sizes().get(dimension); i++) {
      text.append(i == 0 ? "" : separator.apply(dimension));
      append(text, dimension + 1, position + i * strides().get(dimension), element, separator);
    }
    text.append(']');
  }
}
