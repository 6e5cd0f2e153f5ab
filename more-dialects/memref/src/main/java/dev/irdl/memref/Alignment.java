package dev.irdl.memref;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Accepts an integer that is a power of two. */
@Check(Alignment.Matcher.class)
@interface Alignment {
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerAttr number
          && number.fitsLong()
          && number.longValue() > 0
          && Long.bitCount(number.longValue()) == 1;
    }

    @Override
    public String describe() {
      return "a power of two";
    }
  }
}
