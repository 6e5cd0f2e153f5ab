package dev.irdl.spi.attribute;

import dev.irdl.attribute.Type;

/** Whether the colon and type after an attribute are written. */
public enum TypeSuffix {
  /** As in {@code 1 : i64}. */
  ALWAYS,
  /** As in an array, where {@code 1} is of type {@code i64}. */
  UNLESS_DEFAULT,
  /** As where the type is known from elsewhere. */
  NEVER;

  /** Writes an attribute's type if it is due. It is the default if the parser would assume it. */
  public void print(CorePrinter printer, Type type, boolean isDefault) {
    if (this == ALWAYS || (this == UNLESS_DEFAULT && !isDefault)) {
      printer.text(" : ").nested(type);
    }
  }
}
