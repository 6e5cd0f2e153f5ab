package dev.irdl.irdl.load;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;

/**
 * A check that is not made, because no predicate was bound to its key.
 *
 * @param key the text of the {@code irdl.c_pred} or the {@code CppConstraint}
 * @param definition the full name of the op or named constraint that states it, or that of the type
 *     or attribute after its {@code !} or {@code #}
 * @param location where it is stated
 */
public record SkippedPredicate(String key, String definition, Location location) {
  /** Returns one line: {@code file:line:column: warning: ...}. */
  @Override
  public String toString() {
    String place =
        location
            .filePosition()
            .map(at -> at.file().value() + ":" + at.line() + ":" + at.column() + ": ")
            .orElse("");
    return place
        + "warning: '"
        + definition
        + "' is not checked against the predicate "
        + StringAttr.of(key);
  }
}
