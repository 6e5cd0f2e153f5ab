package dev.irdl.llvm.type;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts one of LLVM's floats. */
@Documented
@Check(LlvmFloat.Matcher.class)
public @interface LlvmFloat {
  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof Type type && LlvmTypes.isFloat(type);
    }

    @Override
    public String describe() {
      return "a float that LLVM has";
    }
  }
}
