package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/**
 * Accepts one attribute.
 *
 * @param value the attribute
 */
public record EqConstraint(Attribute value) implements Constraint {
  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return value.equals(attribute);
  }

  @Override
  public String describe() {
    return value.toString();
  }
}
