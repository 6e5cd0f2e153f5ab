package dev.irdl.builtin;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.spi.attribute.OpaqueType;
import java.util.List;

/** An immutable array of any number of dimensions, with no place in memory. */
public interface TensorType extends ShapedType {
  @Override
  TensorType withElementType(Type elementType);

  @Override
  RankedTensorType withShape(List<Long> shape);

  /** Returns whether a tensor can hold a type: a number, a vector, or one of another dialect. */
  static boolean canHold(Type type) {
    return Types.isScalar(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof OpaqueType
        || !type.getDefinition().name().startsWith("builtin.");
  }
}
