package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;
import java.util.List;

/** Accepts the integer types of some widths, whatever their signedness. */
@Documented
@Check(Width.Matcher.class)
public @interface Width {
  /** The widths that it may have. */
  long[] value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param choices the widths that it may have
   */
  record Matcher(List<Long> choices) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerType type && choices.contains((long) type.width());
    }

    @Override
    public String describe() {
      return "an integer type of " + Choices.listed(choices) + " bits";
    }
  }
}
