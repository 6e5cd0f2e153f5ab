package dev.irdl.llvm.type;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.VectorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a type that satisfies a constraint, and LLVM's vectors of such a type. */
@Documented
@Check(value = ScalarOrVectorOf.Matcher.class, binds = true)
public @interface ScalarOrVectorOf {
  /** The constraint on the scalar. */
  Class<?> value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param scalar the constraint on the scalar
   */
  record Matcher(Constraint scalar) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return scalar.matches(
          attribute instanceof VectorType vector && LlvmTypes.isVector(vector)
              ? vector.elementType()
              : attribute,
          bindings);
    }

    @Override
    public String describe() {
      return scalar.describe() + ", or a vector of that with one dimension";
    }
  }
}
