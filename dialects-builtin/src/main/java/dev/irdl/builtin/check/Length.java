package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.check.Range;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts an array, dense or not, whose number of elements is within bounds. */
@Documented
@Check(Length.Matcher.class)
public @interface Length {
  /** The least number. */
  int min() default 0;

  /** The greatest number. */
  int max() default Integer.MAX_VALUE;

  /**
   * The constraint that the annotation stands for.
   *
   * @param min the least number
   * @param max the greatest number
   */
  record Matcher(int min, int max) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      int length =
          attribute instanceof DenseArrayAttr dense
              ? dense.size()
              : attribute instanceof ArrayAttr array ? array.elements().size() : -1;
      return length >= 0 && min <= length && length <= max;
    }

    @Override
    public String describe() {
      return "an array whose length is "
          + (min == max
              ? String.valueOf(min)
              : new Range.Matcher(min, max == Integer.MAX_VALUE ? Long.MAX_VALUE : max).describe());
    }
  }
}
