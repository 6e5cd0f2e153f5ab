package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;
import java.util.List;

/** Accepts a type of a static shape that has one of some numbers of elements. */
@Documented
@Check(ElementCount.Matcher.class)
public @interface ElementCount {
  /** The counts that it may have. */
  long[] value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param choices the counts that it may have
   */
  record Matcher(List<Long> choices) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ShapedType type
          && type.hasStaticShape()
          && choices.contains(type.elementCount());
    }

    @Override
    public String describe() {
      return "of " + Choices.listed(choices) + " elements";
    }
  }
}
