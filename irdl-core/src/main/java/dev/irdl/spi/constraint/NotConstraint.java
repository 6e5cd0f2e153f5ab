package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/**
 * Accepts what another constraint refuses. It binds no variable.
 *
 * @param negated the other constraint
 */
public record NotConstraint(Constraint negated) implements Constraint {
  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return !bindings.wouldMatch(negated, attribute);
  }

  @Override
  public String describe() {
    return describe(new Bindings());
  }

  @Override
  public String describe(Bindings bindings) {
    return "anything but " + negated.describe(bindings);
  }
}
