package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts an integer that has just one bit set. */
@Documented
@Check(PowerOfTwo.Matcher.class)
public @interface PowerOfTwo {

  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerAttr number && number.unsignedValue().bitCount() == 1;
    }

    @Override
    public String describe() {
      return "a power of two";
    }
  }
}
