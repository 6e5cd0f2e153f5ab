package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a shaped type all of whose sizes are known. */
@Documented
@Check(StaticShape.Matcher.class)
public @interface StaticShape {

  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ShapedType type && type.hasStaticShape();
    }

    @Override
    public String describe() {
      return "of a static shape";
    }
  }
}
