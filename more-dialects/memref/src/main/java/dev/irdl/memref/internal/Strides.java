package dev.irdl.memref.internal;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.StridedLayoutAttr;
import java.util.List;
import java.util.Optional;

/** Arithmetic on sizes, strides and offsets, any of which may be dynamic. */
public final class Strides {
  private Strides() {}

  /**
   * Returns the offset and the strides of a type.
   *
   * @throws InvalidIrException if its layout has none
   */
  public static StridedLayoutAttr of(MemRefType type) {
    return type.strided()
        .orElseThrow(() -> new InvalidIrException(type + " has no strided layout"));
  }

  /** Returns the type of a view into a memref, which keeps its elements and its memory space. */
  public static MemRefType viewOf(
      BaseMemRefType source, List<Long> shape, long offset, List<Long> strides) {
    return MemRefType.of(
        shape,
        source.elementType(),
        Optional.of(StridedLayoutAttr.of(offset, strides)),
        source.memorySpace());
  }

  /** Returns the type of a view that has the default layout. */
  public static MemRefType plainViewOf(BaseMemRefType source, List<Long> shape) {
    return MemRefType.of(shape, source.elementType(), Optional.empty(), source.memorySpace());
  }

  public static boolean isDynamic(long number) {
    return number == ShapedType.DYNAMIC;
  }

  public static boolean isNegative(long number) {
    return number < 0 && !isDynamic(number);
  }

  public static long add(long first, long second) {
    return isDynamic(first) || isDynamic(second) ? ShapedType.DYNAMIC : first + second;
  }

  public static long multiply(long first, long second) {
    if (first == 0 || second == 0) {
      return 0;
    }
    return isDynamic(first) || isDynamic(second) ? ShapedType.DYNAMIC : first * second;
  }

  public static boolean canBeEqual(long first, long second) {
    return first == second || isDynamic(first) || isDynamic(second);
  }

  /** Returns whether each of the stated numbers is dynamic or the actual one. */
  public static boolean follows(List<Long> stated, List<Long> actual) {
    for (int i = 0; i < stated.size(); i++) {
      if (!isDynamic(stated.get(i)) && !stated.get(i).equals(actual.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a type leaves no size, stride or offset open. */
  public static boolean isFullyStatic(MemRefType type) {
    return type.hasStaticShape()
        && (type.layout().isEmpty() || type.layout().get().symbolCount() == 0);
  }

  /** Returns numbers as a message shows them. */
  public static String describe(List<Long> numbers) {
    return numbers.stream().map(n -> isDynamic(n) ? "?" : n.toString()).toList().toString();
  }
}
