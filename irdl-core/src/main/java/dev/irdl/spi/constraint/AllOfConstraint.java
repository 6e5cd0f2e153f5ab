package dev.irdl.spi.constraint;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.util.List;

/**
 * Accepts what all of the parts accept.
 *
 * @param parts the parts, which are checked in order
 */
public record AllOfConstraint(List<Constraint> parts) implements Constraint {
  /** Copies the parts. */
  public AllOfConstraint {
    parts = List.copyOf(parts);
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    for (int i = 0; i < parts.size(); i++) {
      if (!parts.get(i).matches(attribute, bindings)) {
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
    String anything = new AnyConstraint().describe();
    String text =
        parts.stream()
            .map(
                part ->
                    part instanceof AnyOfConstraint || part instanceof NotConstraint
                        ? "(" + part.describe(bindings) + ")"
                        : part.describe(bindings))
            .filter(phrase -> !phrase.equals(anything))
            .distinct()
            .collect(joining(" and "));
    return text.isEmpty() ? anything : text;
  }
}
