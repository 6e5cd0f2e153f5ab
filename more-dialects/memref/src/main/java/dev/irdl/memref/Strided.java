package dev.irdl.memref;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.MemRefType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Accepts a memref type whose layout comes down to an offset and strides. */
@Check(Strided.Matcher.class)
@interface Strided {
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof MemRefType type
          && (type.layout().isEmpty() || type.strided().isPresent());
    }

    @Override
    public String describe() {
      return "a ranked memref with a strided layout";
    }
  }
}
