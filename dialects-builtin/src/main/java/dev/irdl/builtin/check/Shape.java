package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;
import java.util.List;

/** Accepts a shaped type that has just these sizes. */
@Documented
@Check(Shape.Matcher.class)
public @interface Shape {
  /** The size of each dimension. */
  long[] value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param sizes the size of each dimension
   */
  record Matcher(List<Long> sizes) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ShapedType type && type.hasRank() && type.shape().equals(sizes);
    }

    @Override
    public String describe() {
      return "of the shape " + sizes;
    }
  }
}
