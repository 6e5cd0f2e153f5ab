package dev.irdl.attribute;

import dev.irdl.number.FloatValue;
import dev.irdl.syntax.AttrPrinter;

/** What a {@link CoreAttribute} needs to write itself, beyond what any attribute has. */
public interface CorePrinter extends AttrPrinter {
  /** Writes a float with no type, and returns whether it came out as hexadecimal bits. */
  boolean printFloat(FloatValue value);

  /** Writes one entry of a dictionary. */
  void printEntry(StringAttr name, Attribute value);

  /** Writes a location that is inside another, and so needs no {@code loc(...)} of its own. */
  void printInner(Location location);

  /** Writes a type or an attribute of a dialect that is not registered. */
  void printOpaque(char sigil, String dialect, OpaqueBody body);

  /** Returns the number that tells an attribute from the other distinct ones in this text. */
  int numberOf(DistinctAttr attribute);
}
