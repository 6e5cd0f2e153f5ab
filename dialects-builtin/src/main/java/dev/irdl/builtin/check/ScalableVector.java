package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.VectorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a vector type that has a scalable dimension. */
@Documented
@Check(ScalableVector.Matcher.class)
public @interface ScalableVector {

  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof VectorType type && type.isScalable();
    }

    @Override
    public String describe() {
      return "a scalable vector";
    }
  }
}
