package dev.irdl.builtin;

import dev.irdl.attribute.TypedAttr;

/** A constant vector, tensor or memref, however its elements are stored. */
public interface ElementsAttr extends TypedAttr {
  @Override
  ShapedType type();
}
