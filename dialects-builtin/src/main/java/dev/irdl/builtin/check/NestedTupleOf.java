package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.TupleType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a tuple whose types each satisfy a constraint, or are such tuples in turn. */
@Documented
@Check(NestedTupleOf.Matcher.class)
public @interface NestedTupleOf {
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
          && tuple.types().stream()
              .allMatch(
                  each ->
                      each instanceof TupleType
                          ? matches(each, bindings)
                          : type.matches(each, bindings));
    }

    @Override
    public String describe() {
      return "a nested tuple of " + type.describe();
    }
  }
}
