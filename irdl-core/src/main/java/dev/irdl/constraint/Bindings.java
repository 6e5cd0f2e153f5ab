package dev.irdl.constraint;

import dev.irdl.attribute.Attribute;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the variables stand for while one op or attribute is checked. Variables go by their names.
 */
public final class Bindings {
  // A definition has few variables, so a stack is faster to search than a map, and easy to undo.
  private String[] names = new String[4];
  private Attribute[] values = new Attribute[4];
  private int size;

  /** Creates bindings in which no variable is bound. */
  public Bindings() {}

  /** Returns what a variable is bound to. */
  public Optional<Attribute> get(VarConstraint variable) {
    return Optional.ofNullable(find(variable.name()));
  }

  /** Matches a constraint, and on failure undoes whatever it bound. */
  public boolean tryMatch(Constraint constraint, Attribute attribute) {
    int before = size;
    if (constraint.matches(attribute, this)) {
      return true;
    }
    size = before;
    return false;
  }

  /** Returns whether a constraint matches, and binds nothing. */
  public boolean wouldMatch(Constraint constraint, Attribute attribute) {
    int before = size;
    boolean matches = constraint.matches(attribute, this);
    size = before;
    return matches;
  }

  /** Unbinds every variable. */
  public void clear() {
    size = 0;
  }

  @Nullable Attribute find(String name) {
    for (int i = 0; i < size; i++) {
      if (names[i].equals(name)) {
        return values[i];
      }
    }
    return null;
  }

  void bind(String name, Attribute value) {
    if (size == names.length) {
      names = Arrays.copyOf(names, size * 2);
      values = Arrays.copyOf(values, size * 2);
    }
    names[size] = name;
    values[size++] = value;
  }
}
