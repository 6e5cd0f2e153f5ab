package dev.irdl.builtin;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/**
 * Accepts a shaped type whose element type satisfies a constraint. Variables in the constraint are
 * bound, so the type of an element can be inferred from that of its container.
 */
@Documented
@Check(value = ElementsOf.Matcher.class, binds = true)
public @interface ElementsOf {
  /** The constraint on the element type. */
  Class<?> value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param element the constraint on the element type
   */
  record Matcher(Constraint element) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof ShapedType shaped
          && element.matches(shaped.elementType(), bindings);
    }

    @Override
    public String describe() {
      return describe(new Bindings());
    }

    @Override
    public String describe(Bindings bindings) {
      return "a shaped type whose elements are " + element.describe(bindings);
    }
  }
}
