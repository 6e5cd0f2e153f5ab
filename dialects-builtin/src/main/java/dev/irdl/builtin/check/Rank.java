package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;
import java.util.List;

/** Accepts a shaped type that has one of some ranks. */
@Documented
@Check(Rank.Matcher.class)
public @interface Rank {
  /** The ranks that it may have. */
  long[] value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param choices the ranks that it may have
   */
  record Matcher(List<Long> choices) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ShapedType type
          && type.hasRank()
          && choices.contains((long) type.rank());
    }

    @Override
    public String describe() {
      return "of rank " + Choices.listed(choices);
    }
  }
}
