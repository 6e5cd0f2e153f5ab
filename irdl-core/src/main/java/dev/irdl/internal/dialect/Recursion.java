package dev.irdl.internal.dialect;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Recursive;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.signature.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each {@link Recursive} instance in the one form that its text has: on any path down from
 * it, a name has its body the first time and is a reference after that. So two that unfold alike
 * are the same object, whichever member of a cycle each was built from.
 */
public final class Recursion {
  private static final String NAME = "name";

  private Recursion() {}

  /**
   * Returns the reference to an attribute, which may be that attribute, or null if it has no name.
   */
  public static @Nullable Attribute referenceTo(Attribute attribute) {
    if (!(attribute instanceof Recursive) || attribute.getParameter(NAME) instanceof AbsentAttr) {
      return null;
    }
    List<Attribute> parameters = nameOnly(attribute);
    return parameters.equals(attribute.getParameters())
        ? attribute
        : attribute.getDefinition().get(parameters);
  }

  private static List<Attribute> nameOnly(Attribute named) {
    List<Attribute> parameters = new ArrayList<>();
    for (Member member : definitionOf(named).signature().members()) {
      parameters.add(
          member.name().equals(NAME)
              ? named.getParameters().get(member.index())
              : Objects.requireNonNullElse(member.defaultValue(), AbsentAttr.VALUE));
    }
    return parameters;
  }

  /** Returns a candidate's parameters with a reference in place of each copy of it in them. */
  public static List<Attribute> fold(Attribute candidate) {
    Attribute name = candidate.getParameter(NAME);
    if (name instanceof AbsentAttr) {
      return candidate.getParameters();
    }
    return replaceInside(
        candidate,
        inner -> {
          if (!inner.getDefinition().equals(candidate.getDefinition())
              || !inner.getParameter(NAME).equals(name)) {
            return inner;
          }
          Attribute reference = requireNonNull(referenceTo(inner));
          if (!inner.equals(reference)) {
            requireOneBody(candidate, inner);
          }
          return reference;
        });
  }

  public static List<Attribute> unfold(Attribute instance) {
    Attribute reference = referenceTo(instance);
    return replaceInside(instance, inner -> inner.equals(reference) ? instance : inner);
  }

  /**
   * Checks two instances of one name, neither of which is a reference.
   *
   * @throws InvalidIrException if they differ in more than how far the names in them are unfolded
   */
  public static void requireOneBody(Attribute one, Attribute other) {
    if (!bodyOf(one).equals(bodyOf(other))) {
      throw new InvalidIrException(
          "gives the name " + one.getParameter(NAME) + " two bodies: " + one + " and " + other);
    }
  }

  private static List<Attribute> bodyOf(Attribute named) {
    return replaceInside(named, inner -> Objects.requireNonNullElse(referenceTo(inner), inner));
  }

  private static List<Attribute> replaceInside(
      Attribute named, UnaryOperator<Attribute> replacement) {
    List<Attribute> parts = new ArrayList<>();
    for (Attribute part : Parts.of(named)) {
      parts.add(Contents.hasRecursive(part) ? Parts.replace(part, replacement) : part);
    }
    return definitionOf(named).parametersWith(named, parts);
  }

  private static ParametricDefinition definitionOf(Attribute named) {
    return (ParametricDefinition) named.getDefinition();
  }
}
