package dev.irdl.attribute;

import java.util.Optional;

/** An attribute or type that is printed once at the top of a file, and by a short name after. */
public interface Aliased extends Attribute {
  /**
   * Returns the stem of the name, such as {@code map}, or nothing to print this one in place. By
   * default it is the definition's name without the dialect's.
   */
  default Optional<String> aliasName() {
    String name = getDefinition().name();
    return Optional.of(name.substring(name.indexOf('.') + 1));
  }
}
