package dev.irdl.builtin;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/**
 * Accepts a type that satisfies a constraint, and the vectors and tensors of such a type. Variables
 * in the constraint are bound to the scalar.
 */
@Documented
@Check(value = Like.Matcher.class, binds = true)
public @interface Like {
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
      boolean holdsValues = attribute instanceof VectorType || attribute instanceof TensorType;
      return scalar.matches(
          holdsValues ? ((ShapedType) attribute).elementType() : attribute, bindings);
    }

    @Override
    public String describe() {
      return describe(new Bindings());
    }

    @Override
    public String describe(Bindings bindings) {
      return scalar.describe(bindings) + ", or a vector or tensor of that";
    }
  }
}
