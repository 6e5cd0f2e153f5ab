package dev.irdl.builtin.fold;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.ComplexType;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.SparseElementsAttr;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells out sparse constants, so that they fold as dense ones do. */
final class SparseConstants {
  /** A short text can state any shape, so a larger constant stays sparse and is not folded. */
  private static final int MAX_BYTES = 1 << 16;

  private SparseConstants() {}

  /** Returns the dense form of a small sparse constant of numbers, and any other as it is. */
  static @Nullable Attribute expand(@Nullable Attribute constant) {
    if (!(constant instanceof SparseElementsAttr sparse
            && sparse.values() instanceof DenseElementsAttr values)
        || sparse.type().elementType() instanceof ComplexType) {
      return constant;
    }
    ShapedType type = sparse.type();
    Type element = type.elementType();
    long limit = MAX_BYTES / Math.max(PackedScalars.bytesPerScalar(element), 1);
    if (type.elementCount() > limit || values.size() > limit) {
      return constant;
    }
    Attribute[] elements = new Attribute[(int) type.elementCount()];
    Arrays.fill(elements, Scalar.of(element, 0).toAttribute());
    List<Long> shape = type.shape();
    // Backwards, since the first value counts where an index is repeated.
    for (long i = values.size() - 1; i >= 0; i--) {
      long position = 0;
      for (int axis = 0; axis < shape.size(); axis++) {
        position = position * shape.get(axis) + sparse.indices().getLong(i * shape.size() + axis);
      }
      elements[(int) position] = values.get(i);
    }
    return DenseElementsAttr.of(type, List.of(elements));
  }
}
