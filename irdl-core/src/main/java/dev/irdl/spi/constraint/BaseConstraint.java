package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.util.Locale;

/**
 * Accepts the instances of a class or interface.
 *
 * @param type the class or interface
 */
public record BaseConstraint(Class<? extends Attribute> type) implements Constraint {
  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return type.isInstance(attribute);
  }

  @Override
  public String describe() {
    String words =
        type.getSimpleName()
            .replaceFirst("Attr$", "Attribute")
            .replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ")
            .toLowerCase(Locale.ROOT);
    return (words.matches("(?!uni)[aeiou].*") ? "an " : "a ") + words;
  }
}
