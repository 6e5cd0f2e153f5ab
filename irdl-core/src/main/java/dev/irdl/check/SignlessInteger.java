package dev.irdl.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts the signless integer types of every width. */
@Documented
@Check(SignlessInteger.Matcher.class)
public @interface SignlessInteger {
  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerType type && type.isSignless();
    }

    @Override
    public String describe() {
      return "a signless integer type";
    }
  }
}
