package example.vec;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Accepts an integer that another divides. */
@Check(MultipleOf.Rule.class)
public @interface MultipleOf {
  long value();

  record Rule(long divisor) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerAttr number && number.longValue() % divisor == 0;
    }

    @Override
    public String describe() {
      return "a multiple of " + divisor;
    }
  }
}
