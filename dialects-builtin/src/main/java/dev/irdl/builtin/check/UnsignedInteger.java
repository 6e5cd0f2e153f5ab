package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts the unsigned integer types of every width, such as {@code ui32}. */
@Documented
@Check(UnsignedInteger.Matcher.class)
public @interface UnsignedInteger {

  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerType type
          && type.signedness() == IntegerType.Signedness.UNSIGNED;
    }

    @Override
    public String describe() {
      return "an unsigned integer type";
    }
  }
}
