package dev.irdl.internal.verify;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Recursive;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.attribute.Parts;
import dev.irdl.internal.dialect.Recursion;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Each name of a {@link Recursive} type or attribute has one body, and is referred to only in it.
 */
final class RecursiveNames implements Predicate<Attribute> {

  /** For each attribute, the references in it that lie outside the instance of their name. */
  private final Map<Attribute, Set<Attribute>> unbound = new HashMap<>();

  private final Map<Attribute, Attribute> bodies = new HashMap<>();

  @Override
  public boolean test(Attribute attribute) {
    if (!Contents.hasRecursive(attribute)) {
      return false;
    }
    Set<Attribute> references =
        Parts.reduce(
            attribute,
            unbound,
            each -> Contents.hasRecursive(each) ? Optional.empty() : Optional.of(Set.of()),
            this::unboundIn);
    if (!references.isEmpty()) {
      throw new InvalidIrException(
          "has " + references.iterator().next() + " outside the body of that name");
    }
    return true;
  }

  private Set<Attribute> unboundIn(Attribute attribute, List<Set<Attribute>> ofParts) {
    Set<Attribute> references = new LinkedHashSet<>();
    ofParts.forEach(references::addAll);
    Attribute reference = Recursion.referenceTo(attribute);
    if (attribute.equals(reference)) {
      references.add(attribute);
    } else if (reference != null) {
      references.remove(reference);
      Attribute first = bodies.putIfAbsent(reference, attribute);
      if (first != null) {
        Recursion.requireOneBody(first, attribute);
      }
    }
    return references;
  }
}
