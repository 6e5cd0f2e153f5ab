package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A check that a definition names by a key.
 *
 * @param key the text of the {@code irdl.c_pred} or the {@code CppConstraint}
 * @param summary what it accepts, or the empty string
 * @param test the embedder's predicate, or null if the check was left out
 * @param assumed the answer of a check that was left out
 */
public record PredicateCheck(
    String key, String summary, @Nullable Predicate<Object> test, boolean assumed)
    implements Constraint {
  /** Returns whether an attribute, an op or a region passes. */
  public boolean holdsFor(Object subject) {
    return test == null ? assumed : test.test(subject);
  }

  /** Returns this check as a part of larger constraints. */
  public Term asTerm() {
    return test != null
        ? Term.of(this)
        : new Term(this, new PredicateCheck(key, summary, null, false), 1, 0);
  }

  /** Returns the phrase by which messages name this check. */
  public String title() {
    return "the predicate " + StringAttr.of(key);
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return holdsFor(attribute);
  }

  @Override
  public String describe() {
    if (test == null && assumed) {
      return Constraint.any().describe();
    }
    return summary.isEmpty() ? "accepted by " + title() : summary;
  }
}
