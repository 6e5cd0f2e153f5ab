package dev.irdl.constraint;

import dev.irdl.attribute.Attribute;

/**
 * A variable. Its first use must satisfy the bound and binds it, and later uses must be equal.
 *
 * @param name the name, which identifies the variable within one op or attribute
 * @param bound what the first use must satisfy
 */
public record VarConstraint(String name, Constraint bound) implements Constraint {
  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    Attribute known = bindings.find(name);
    if (known != null) {
      return known.equals(attribute);
    }
    if (!bound.matches(attribute, bindings)) {
      return false;
    }
    bindings.bind(name, attribute);
    return true;
  }

  @Override
  public String describe() {
    return bound.describe();
  }

  @Override
  public String describe(Bindings bindings) {
    Attribute known = bindings.find(name);
    return known == null ? bound.describe(bindings) : known + " (as " + name + " is)";
  }
}
