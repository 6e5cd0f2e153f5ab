package dev.irdl.spi.constraint;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AttrDefinition;
import java.util.List;

/**
 * Accepts the instances of a definition whose parameters satisfy a constraint each.
 *
 * @param definition the definition
 * @param parameters one constraint for each of its parameters
 */
public record ParamConstraint(AttrDefinition definition, List<Constraint> parameters)
    implements Constraint {
  /** Checks the number of constraints. */
  public ParamConstraint {
    parameters = List.copyOf(parameters);
    if (parameters.size() != definition.parameterNames().size()) {
      throw new IllegalArgumentException(
          "'"
              + definition.name()
              + "' has the parameters "
              + definition.parameterNames()
              + ", so it takes "
              + definition.parameterNames().size()
              + " constraints, not "
              + parameters.size());
    }
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    if (!definition.equals(attribute.getDefinition())) {
      return false;
    }
    List<Attribute> actual = attribute.getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      if (!parameters.get(i).matches(actual.get(i), bindings)) {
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
    if (parameters.stream().allMatch(EqConstraint.class::isInstance)) {
      try {
        return String.valueOf(Inference.infer(this, bindings));
      } catch (InvalidIrException invalid) {
        return "an instance that cannot exist (" + invalid.getMessage() + ")";
      }
    }
    String name = (definition.isType() ? "!" : "#") + definition.name();
    return parameters.stream()
        .map(part -> part.describe(bindings))
        .collect(joining(", ", name + "<", ">"));
  }
}
