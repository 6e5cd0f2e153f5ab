package dev.irdl.irdl.internal.language;

import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;

/**
 * A name, or the content of a string.
 *
 * @param value the characters
 * @param location where they start
 */
public record Text(String value, Location location) {
  /** Returns the exception for a fault here. */
  public DiagnosticException error(String message) {
    return new DiagnosticException(location, message);
  }
}
