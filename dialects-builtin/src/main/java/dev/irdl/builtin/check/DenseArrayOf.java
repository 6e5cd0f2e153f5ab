package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a dense array, even an empty one, by the type of its elements. */
@Documented
@Check(DenseArrayOf.Matcher.class)
public @interface DenseArrayOf {
  /** The constraint on that type. */
  Class<?> value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param type the constraint on that type
   */
  record Matcher(Constraint type) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof DenseArrayAttr array
          && type.matches(array.elementType(), bindings);
    }

    @Override
    public String describe() {
      return "a dense array of " + type.describe();
    }
  }
}
