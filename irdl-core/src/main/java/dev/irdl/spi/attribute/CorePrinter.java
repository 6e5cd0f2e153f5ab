package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.number.FloatValue;
import java.util.List;

/** What a {@link CoreAttribute} writes itself with. Nothing adds spaces. */
public interface CorePrinter {
  /** Writes syntax as it is. */
  CorePrinter text(String syntax);

  /** Writes an integer in decimal. */
  CorePrinter number(long number);

  /** Writes a float with no type, and returns whether it came out as hexadecimal bits. */
  boolean real(FloatValue value);

  /** Writes one scalar with no type. */
  CorePrinter scalar(PackedScalars scalars, int index);

  /** Writes a string in quotes, with escapes. */
  CorePrinter string(StringAttr string);

  /** Writes a name bare if it is a keyword, and as a string if not. */
  CorePrinter name(StringAttr name);

  /** Writes a nested attribute or type. */
  CorePrinter nested(Attribute attribute, TypeSuffix suffix);

  /** Writes a nested attribute or type, with its own type if it has one. */
  default CorePrinter nested(Attribute attribute) {
    return nested(attribute, TypeSuffix.ALWAYS);
  }

  /** Writes a location that is inside another, and so needs no {@code loc(...)} of its own. */
  CorePrinter location(Location location);

  /** Writes one entry of a dictionary. */
  CorePrinter entry(StringAttr name, Attribute value);

  /** Writes {@code (inputs) -> results}. */
  CorePrinter functionType(List<Type> inputs, List<Type> results);

  /** Writes a type or an attribute of a dialect that is not registered. */
  CorePrinter opaque(char sigil, String dialect, OpaqueBody body);

  /** Writes the number that tells an attribute from the other distinct ones in this text. */
  CorePrinter numberOf(DistinctAttr attribute);
}
