package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.util.List;

/**
 * A custom check together with the constraints that each of its matches applies, so that types can
 * be inferred from the variables in them.
 *
 * @param check the check
 * @param applied the constraints that it applies to parts of an attribute
 */
public record BindingConstraint(Constraint check, List<Constraint> applied) implements Constraint {
  /** Copies the list. */
  public BindingConstraint {
    applied = List.copyOf(applied);
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return check.matches(attribute, bindings);
  }

  @Override
  public Constraint widened() {
    return check.widened();
  }

  @Override
  public String describe() {
    return check.describe();
  }

  @Override
  public String describe(Bindings bindings) {
    return check.describe(bindings);
  }
}
