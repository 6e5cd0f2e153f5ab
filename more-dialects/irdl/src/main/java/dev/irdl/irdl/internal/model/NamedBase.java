package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueType;

/**
 * Accepts the types or attributes of one name, in a dialect that is not registered.
 *
 * @param spelling the full name after a {@code !} or a {@code #}
 */
public record NamedBase(String spelling) implements Constraint {
  /** Returns whether what is accepted is a type. */
  public boolean isType() {
    return spelling.startsWith("!");
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    if (attribute instanceof Type != isType()) {
      return false;
    }
    String text =
        attribute instanceof OpaqueType type
            ? type.dialect() + "." + type.body().value()
            : attribute instanceof OpaqueAttr other
                ? other.dialect() + "." + other.body().value()
                : attribute.getDefinition().name();
    int end = spelling.length() - 1;
    return text.regionMatches(0, spelling, 1, end)
        && (text.length() == end || !isNamePart(text.charAt(end)));
  }

  private static boolean isNamePart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '$';
  }

  @Override
  public String describe() {
    return "a " + spelling;
  }
}
