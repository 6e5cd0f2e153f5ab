package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Accepts everything. */
public record AnyConstraint() implements Constraint {
  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return true;
  }

  @Override
  public String describe() {
    return "anything";
  }
}
