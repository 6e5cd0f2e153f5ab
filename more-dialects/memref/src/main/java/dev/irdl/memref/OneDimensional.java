package dev.irdl.memref;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.MemRefType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Accepts a memref type of rank 1. */
@Check(OneDimensional.Matcher.class)
@interface OneDimensional {
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof MemRefType type && type.rank() == 1;
    }

    @Override
    public String describe() {
      return "a memref of rank 1";
    }
  }
}
