package dev.irdl.constraint;
import dev.irdl.internal.attribute.Casts;

import dev.irdl.attribute.Attribute;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the variables stand for while one op or attribute is checked. Variables with the same name
 * are the same variable.
 */
public final class Bindings {
  private static final Object[] NONE = {};

  // A definition has few variables, so a stack is faster to search than a map, and easy to undo.
  // Each name is followed by its value.
  private Object[] stack = NONE;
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
    for (int i = 0; i < size; i += 2) {
      if (name.equals(stack[i])) {
        return Casts.toAttribute(stack[i + 1]);
      }
    }
    return null;
  }

  void bind(String name, Attribute value) {
    if (size == stack.length) {
      stack = Arrays.copyOf(stack, 2 * size + 4);
    }
    stack[size++] = name;
    stack[size++] = value;
  }
}
