package dev.irdl.tensor;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Accepts the tensor types that have a rank. */
@Check(Ranked.Matcher.class)
@interface Ranked {
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof RankedTensorType;
    }

    @Override
    public Constraint widened() {
      return Constraint.base(RankedTensorType.class);
    }

    @Override
    public String describe() {
      return "a ranked tensor";
    }
  }
}
