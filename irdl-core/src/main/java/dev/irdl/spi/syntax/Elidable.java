package dev.irdl.spi.syntax;

import dev.irdl.attribute.TypedAttr;

/** An attribute with so much data that a printer can be asked to leave the data out. */
public interface Elidable extends TypedAttr {
  /** Returns the number of elements that count against the printer's limit. A splat has none. */
  long elidableElements();
}
