package dev.irdl.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts an attribute whose type satisfies a constraint, and binds the variables in it. */
@Documented
@Check(value = OfType.Matcher.class, binds = true)
public @interface OfType {
  /** The constraint on the type. */
  Class<?> value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param type the constraint on the type
   */
  record Matcher(Constraint type) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof TypedAttr typed && type.matches(typed.type(), bindings);
    }

    @Override
    public String describe() {
      return describe(new Bindings());
    }

    @Override
    public String describe(Bindings bindings) {
      return "an attribute whose type is " + type.describe(bindings);
    }
  }
}
