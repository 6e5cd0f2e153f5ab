package dev.irdl.arith.internal;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatFormat;

/** Queries on the type of a scalar, or of the elements of a vector or a tensor. */
public final class ElementTypes {
  private ElementTypes() {}

  /** Returns the number of bits in a scalar, or in each element of a shaped type. */
  public static int width(Value value) {
    return Types.bitWidth(ShapedType.elementTypeOrSelf(value.getType()));
  }

  /** Returns the format of a float, or of each element of a vector or a tensor of floats. */
  public static FloatFormat format(Value value) {
    return ((FloatType) ShapedType.elementTypeOrSelf(value.getType())).format();
  }
}
