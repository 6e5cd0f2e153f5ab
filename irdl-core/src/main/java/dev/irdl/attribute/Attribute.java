package dev.irdl.attribute;

import java.util.List;

/** A constant value in the IR. Define new kinds with {@code @AttrDef}. */
public interface Attribute {
  /** Returns the definition of this kind of attribute. */
  AttrDefinition getDefinition();

  /** Returns the attributes and types that this one is made of. */
  default List<Attribute> getParameters() {
    return List.of();
  }

  /**
   * Returns a parameter by its name.
   *
   * @throws IllegalArgumentException if the definition has no such parameter
   */
  default Attribute getParameter(String name) {
    int index = getDefinition().parameterNames().indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          "'"
              + getDefinition().name()
              + "' has no parameter '"
              + name
              + "'; it has "
              + getDefinition().parameterNames());
    }
    return getParameters().get(index);
  }

  /** A hook that checks what constraints cannot say. It runs when an instance is created. */
  default void verify(Verification check) {}
}
