package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AttrDefinition;

/**
 * Accepts the instances of a definition, whatever their parameters.
 *
 * @param definition the definition
 */
public record DefinitionConstraint(AttrDefinition definition) implements Constraint {
  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return definition.equals(attribute.getDefinition());
  }

  @Override
  public String describe() {
    return (definition.isType() ? "a !" : "a #") + definition.name();
  }
}
