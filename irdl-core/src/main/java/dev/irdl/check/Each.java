package dev.irdl.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts an array, dense or not, whose elements all satisfy a constraint. */
@Documented
@Check(Each.Matcher.class)
public @interface Each {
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
      if (attribute instanceof DenseArrayAttr dense) {
        for (int i = 0; i < dense.size(); i++) {
          if (!element.matches(dense.scalars().get(i), bindings)) {
            return false;
          }
        }
        return true;
      }
      if (!(attribute instanceof ArrayAttr array)) {
        return false;
      }
      for (Attribute each : array.elements()) {
        if (!element.matches(each, bindings)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public String describe() {
      return describe(new Bindings());
    }

    @Override
    public String describe(Bindings bindings) {
      return "an array whose elements are each " + element.describe(bindings);
    }
  }
}
