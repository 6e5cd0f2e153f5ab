package dev.irdl.testing.internal;

import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.Diagnostic;

/**
 * One {@code CHECK} comment.
 *
 * @param name as it was written, without the colon
 * @param count how many times in a row the pattern must match
 */
record Directive(Kind kind, String name, int count, CheckPattern pattern, Location location) {
  /** Where the pattern must be. All but the first are named for their suffix. */
  enum Kind {
    PLAIN,
    NEXT,
    SAME,
    EMPTY,
    LABEL,
    NOT,
    DAG;

    /** Returns whether it matches after all directives before it, and before all after it. */
    boolean isOrdered() {
      return this != NOT && this != DAG;
    }

    /** Returns whether it must be on a certain line, counted from the previous match. */
    boolean isRelative() {
      return this == NEXT || this == SAME || this == EMPTY;
    }
  }

  Diagnostic error(String message) {
    return new Diagnostic(location, "'" + name + "' " + message);
  }
}
