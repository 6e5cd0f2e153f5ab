package dev.irdl.builtin;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.util.List;
import java.util.Optional;

/** A reference to an array in memory, with a rank or without one. */
public interface BaseMemRefType extends ShapedType {
  /** Returns which memory the array is in, or nothing for the default one. */
  Optional<Attribute> memorySpace();

  @Override
  BaseMemRefType withElementType(Type elementType);

  @Override
  MemRefType withShape(List<Long> shape);

  /** Returns this type in another memory space. The integer 0 means the default one. */
  BaseMemRefType withMemorySpace(Optional<Attribute> memorySpace);

  /** Returns whether a memref can hold a type. */
  static boolean canHold(Type type) {
    return Types.isScalar(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof BaseMemRefType
        || type.as(MemRefElement.class).isPresent();
  }
}
