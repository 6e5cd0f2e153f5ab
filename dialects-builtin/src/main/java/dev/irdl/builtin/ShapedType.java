package dev.irdl.builtin;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.util.Collections;
import java.util.List;

/** A type of many elements that are laid out along dimensions: a vector, a tensor or a memref. */
public interface ShapedType extends Type {
  /** Stands for a size, a stride or an offset that is known only at run time, written {@code ?}. */
  long DYNAMIC = Long.MIN_VALUE;

  /** Returns the type of the elements. */
  Type elementType();

  /** Returns whether the number of dimensions is known. */
  default boolean hasRank() {
    return true;
  }

  /**
   * Returns the size of each dimension, or {@link #DYNAMIC} where it is not known.
   *
   * @throws IllegalStateException if this type has no rank, as do the other queries of dimensions
   */
  List<Long> shape();

  /** Returns this type with other elements. */
  ShapedType withElementType(Type elementType);

  /** Returns a type of this kind and with these elements that has another shape. */
  ShapedType withShape(List<Long> shape);

  /** Returns the number of dimensions. */
  default int rank() {
    return shape().size();
  }

  /** Returns the size of one dimension, or {@link #DYNAMIC}. */
  default long dimSize(int dimension) {
    return shape().get(dimension);
  }

  /** Returns whether the size of a dimension is known only at run time. */
  default boolean isDynamicDim(int dimension) {
    return dimSize(dimension) == DYNAMIC;
  }

  /** Returns how many dimensions have a size that is known only at run time. */
  default int dynamicDimCount() {
    return Collections.frequency(shape(), DYNAMIC);
  }

  /** Returns whether the rank and all sizes are known. */
  default boolean hasStaticShape() {
    return hasRank() && dynamicDimCount() == 0;
  }

  /**
   * Returns the product of the sizes, or {@link Long#MAX_VALUE} if it is greater than that.
   *
   * @throws IllegalStateException unless the shape is static
   */
  default long elementCount() {
    long count = 1;
    for (long size : shape()) {
      if (size == DYNAMIC) {
        throw new IllegalStateException(this + " has no static shape");
      }
      count = size != 0 && count > Long.MAX_VALUE / size ? Long.MAX_VALUE : count * size;
    }
    return count;
  }

  /** Returns whether this shape and another could turn out the same at run time. */
  default boolean hasCompatibleShape(ShapedType other) {
    if (!hasRank() || !other.hasRank()) {
      return true;
    }
    boolean compatible = rank() == other.rank();
    for (int i = 0; compatible && i < rank(); i++) {
      compatible = isDynamicDim(i) || other.isDynamicDim(i) || dimSize(i) == other.dimSize(i);
    }
    return compatible;
  }

  /** Returns the element type of a shaped type, and any other type as it is. */
  static Type elementTypeOrSelf(Type type) {
    return type instanceof ShapedType shaped ? shaped.elementType() : type;
  }

  /**
   * Returns a type of the same kind and shape with other elements, or the element type alone if the
   * type has no shape: {@code vector<4xi8>} and {@code f32} give {@code vector<4xf32>}.
   */
  static Type sameShape(Type type, Type elementType) {
    return type instanceof ShapedType shaped ? shaped.withElementType(elementType) : elementType;
  }

  /** Returns the type with an {@code i1} for each element of another, as a comparison yields. */
  static Type i1SameShape(Type type) {
    return sameShape(type, Types.I1);
  }

  /**
   * Returns whether two types are both scalars, or are of one kind and could have the same shape at
   * run time. Their elements may differ, as the operand and the result of a cast do. The kinds are
   * fixed vectors, scalable vectors, ranked tensors, unranked tensors and memrefs.
   */
  static boolean haveCompatibleShapes(Type one, Type other) {
    if (!(one instanceof ShapedType first && other instanceof ShapedType second)) {
      return !(one instanceof ShapedType || other instanceof ShapedType);
    }
    return isSameKind(first, second) && first.hasCompatibleShape(second);
  }

  private static boolean isSameKind(ShapedType one, ShapedType other) {
    if (one instanceof VectorType first && other instanceof VectorType second) {
      return first.isScalable() == second.isScalable();
    }

    return one instanceof BaseMemRefType
        ? other instanceof BaseMemRefType
        : one.getDefinition().equals(other.getDefinition());
  }
}
