package dev.irdl.spi.constraint;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.util.List;

/**
 * Accepts what one of the alternatives accepts. One that fails leaves no variable bound.
 *
 * @param alternatives the alternatives, which are tried in order
 */
public record AnyOfConstraint(List<Constraint> alternatives) implements Constraint {
  /** Copies the alternatives. */
  public AnyOfConstraint {
    alternatives = List.copyOf(alternatives);
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    for (int i = 0; i < alternatives.size(); i++) {
      if (bindings.tryMatch(alternatives.get(i), attribute)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String describe() {
    return describe(new Bindings());
  }

  @Override
  public String describe(Bindings bindings) {
    return alternatives.isEmpty()
        ? "nothing"
        : alternatives.stream().map(part -> part.describe(bindings)).collect(joining(" or "));
  }
}
