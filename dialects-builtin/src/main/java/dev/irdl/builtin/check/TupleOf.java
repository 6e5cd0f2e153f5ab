package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.TupleType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a tuple whose types all satisfy a constraint. */
@Documented
@Check(TupleOf.Matcher.class)
public @interface TupleOf {
  /** The constraint on each. */
  Class<?> value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param type the constraint on each
   */
  record Matcher(Constraint type) implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof TupleType tuple
          && tuple.types().stream().allMatch(each -> type.matches(each, bindings));
    }

    @Override
    public String describe() {
      return "a tuple of " + type.describe();
    }
  }
}
