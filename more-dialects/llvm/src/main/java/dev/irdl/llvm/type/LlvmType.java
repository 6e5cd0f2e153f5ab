package dev.irdl.llvm.type;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a type that LLVM has. */
@Documented
@Check(LlvmType.Matcher.class)
public @interface LlvmType {
  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof Type type && LlvmTypes.isCompatibleKind(type);
    }

    @Override
    public String describe() {
      return "a type that LLVM has";
    }
  }
}
