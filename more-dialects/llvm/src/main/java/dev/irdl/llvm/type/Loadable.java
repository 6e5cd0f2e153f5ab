package dev.irdl.llvm.type;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a type that can be loaded and stored. */
@Documented
@Check(Loadable.Matcher.class)
public @interface Loadable {
  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof Type type && LlvmTypes.isLoadable(type);
    }

    @Override
    public String describe() {
      return "a type of LLVM that has a size";
    }
  }
}
