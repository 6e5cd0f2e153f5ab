package dev.irdl.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts an integer between two bounds, or a list of such integers. */
@Documented
@Check(Range.Matcher.class)
public @interface Range {
  /** The least value. */
  long min() default Long.MIN_VALUE;

  /** The greatest value. */
  long max() default Long.MAX_VALUE;

  /**
   * The constraint that the annotation stands for.
   *
   * @param min the least value
   * @param max the greatest value
   */
  record Matcher(long min, long max) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      if (attribute instanceof IntegerAttr integer) {
        return integer.fitsLong() && min <= integer.longValue() && integer.longValue() <= max;
      }
      return new Each.Matcher(this).matches(attribute, bindings);
    }

    @Override
    public String describe() {
      if (max == Long.MAX_VALUE) {
        return "at least " + min;
      }
      return min == Long.MIN_VALUE ? "at most " + max : "from " + min + " to " + max;
    }
  }
}
