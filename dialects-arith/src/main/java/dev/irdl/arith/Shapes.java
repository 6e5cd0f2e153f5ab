package dev.irdl.arith;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatFormat;

/** How the types of an op that works on each element must fit together. */
final class Shapes {
  private Shapes() {}

  /** Returns the type that holds one {@code i1} for each element of another. */
  static Type conditionFor(Type type) {
    return type instanceof ShapedType shaped ? shaped.withElementType(Types.I1) : Types.I1;
  }

  /** Returns the number of bits in a scalar, or in each element of a shaped type. */
  static int elementWidth(Value value) {
    return Types.bitWidth(ShapedType.elementTypeOrSelf(value.getType()));
  }

  /**
   * Returns whether two types are both scalars, or containers of one kind whose sizes may agree.
   */
  static boolean correspond(Type one, Type other) {
    if (!(one instanceof ShapedType first && other instanceof ShapedType second)) {
      return !(one instanceof ShapedType || other instanceof ShapedType);
    }
    boolean sameKind =
        one instanceof BaseMemRefType
            ? other instanceof BaseMemRefType
            : one.getDefinition().equals(other.getDefinition());
    return sameKind && isScalable(one) == isScalable(other) && first.hasCompatibleShape(second);
  }

  /** Returns whether a type is a vector whose length depends on the hardware. */
  static boolean isScalable(Type type) {
    return type instanceof VectorType vector && vector.isScalable();
  }

  /** Returns the format of a float, or of each element of a vector or a tensor of floats. */
  static FloatFormat elementFormat(Value value) {
    return ((FloatType) ShapedType.elementTypeOrSelf(value.getType())).format();
  }
}
