package dev.irdl.memref.internal;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import java.util.List;
import java.util.Optional;

/** The strided layouts of memrefs, and the types of views into them. */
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

  /** Returns whether a type leaves no size, stride or offset open. */
  public static boolean isFullyStatic(MemRefType type) {
    return type.hasStaticShape()
        && (type.layout().isEmpty() || type.layout().get().symbolCount() == 0);
  }
}
