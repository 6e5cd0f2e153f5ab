package dev.irdl.llvm.type;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.VectorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts one of LLVM's vectors whose elements satisfy a constraint. */
@Documented
@Check(value = VectorOf.Matcher.class, binds = true)
public @interface VectorOf {
  /** The constraint on the elements. */
  Class<?> value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param element the constraint on the elements
   */
  record Matcher(Constraint element) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof VectorType vector
          && LlvmTypes.isVector(vector)
          && element.matches(vector.elementType(), bindings);
    }

    @Override
    public String describe() {
      return "one of LLVM's vectors of " + element.describe();
    }
  }
}
