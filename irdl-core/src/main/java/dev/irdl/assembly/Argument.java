package dev.irdl.assembly;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import org.jspecify.annotations.Nullable;

/**
 * An argument of a region's entry block that is written before the region.
 *
 * @param name the name as it is written
 * @param type the type, which is {@code none} until it is known
 * @param attributes the attributes that follow the type
 * @param location the location that follows those, or null to use the position of the name
 */
public record Argument(
    OperandRef name, Type type, DictionaryAttr attributes, @Nullable Location location) {
  /** Returns this argument with its type. */
  public Argument withType(Type known) {
    return new Argument(name, known, attributes, location);
  }
}
