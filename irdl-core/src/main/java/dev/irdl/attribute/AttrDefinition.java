package dev.irdl.attribute;

import java.util.List;

/** What all types or attributes of one kind share. */
public interface AttrDefinition {
  /** Returns the name with its dialect's prefix, such as {@code builtin.integer}. */
  String name();

  /** Returns whether the instances are types. */
  boolean isType();

  /** Returns the names of the declared parameters. Core's own kinds declare none. */
  default List<String> parameterNames() {
    return List.of();
  }

  /**
   * Returns the instance that has these parameters.
   *
   * @throws InvalidIrException if they are invalid, or this kind declares no parameters
   */
  default Attribute get(List<? extends Attribute> parameters) {
    throw new InvalidIrException("'" + name() + "' cannot be made from a list of parameters");
  }
}
