package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.VectorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a vector type that has no scalable dimension. */
@Documented
@Check(FixedVector.Matcher.class)
public @interface FixedVector {

  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof VectorType type && !type.isScalable();
    }

    @Override
    public String describe() {
      return "a vector of a fixed length";
    }
  }
}
