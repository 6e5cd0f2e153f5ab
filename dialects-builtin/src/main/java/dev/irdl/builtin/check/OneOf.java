package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;
import java.util.List;

/** Accepts an integer that is one of some numbers. */
@Documented
@Check(OneOf.Matcher.class)
public @interface OneOf {
  /** The values that it may have. */
  long[] value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param choices the values that it may have
   */
  record Matcher(List<Long> choices) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerAttr number
          && number.fitsLong()
          && choices.contains(number.longValue());
    }

    @Override
    public String describe() {
      return Choices.listed(choices);
    }
  }
}
