package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a shaped type that has a rank, and so many dimensions at least. */
@Documented
@Check(Ranked.Matcher.class)
public @interface Ranked {
  /** The least rank. */
  int min() default 0;

  /**
   * The constraint that the annotation stands for.
   *
   * @param min the least rank
   */
  record Matcher(int min) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ShapedType type && type.hasRank() && type.rank() >= min;
    }

    @Override
    public String describe() {
      return min == 0 ? "ranked" : "of rank " + min + " or more";
    }
  }
}
