package dev.irdl.internal.text.write;

import dev.irdl.text.IrPrinter;
import dev.irdl.text.Limits;
import java.util.EnumSet;
import java.util.Set;

/**
 * What an {@link IrPrinter} has been asked for.
 *
 * @param elideAbove the most elements of an attribute that are written
 * @param hexAbove the most elements that are written in decimal
 * @param elideResourcesAbove the longest text of a resource that is written
 */
public record PrintOptions(
    Set<Flag> flags, long elideAbove, long hexAbove, long elideResourcesAbove, Limits limits) {
  public static final PrintOptions STANDARD =
      new PrintOptions(Set.of(), Long.MAX_VALUE, 100, Long.MAX_VALUE, Limits.STANDARD);

  public enum Flag {
    GENERIC,
    LOCATIONS,
    LOCAL_SCOPE,
    VALUE_NAMES,
    ASSUME_VALID
  }

  public PrintOptions with(Flag flag) {
    Set<Flag> more = EnumSet.of(flag);
    more.addAll(flags);
    return new PrintOptions(more, elideAbove, hexAbove, elideResourcesAbove, limits);
  }

  public PrintOptions withElideAbove(long count) {
    return new PrintOptions(flags, count, hexAbove, elideResourcesAbove, limits);
  }

  public PrintOptions withHexAbove(long count) {
    return new PrintOptions(flags, elideAbove, count, elideResourcesAbove, limits);
  }

  public PrintOptions withElideResourcesAbove(long length) {
    return new PrintOptions(flags, elideAbove, hexAbove, length, limits);
  }

  public PrintOptions with(Limits other) {
    return new PrintOptions(flags, elideAbove, hexAbove, elideResourcesAbove, other);
  }

  boolean generic() {
    return flags.contains(Flag.GENERIC);
  }

  boolean locations() {
    return flags.contains(Flag.LOCATIONS);
  }

  boolean localScope() {
    return flags.contains(Flag.LOCAL_SCOPE);
  }

  boolean valueNames() {
    return flags.contains(Flag.VALUE_NAMES);
  }

  boolean verifies() {
    return !flags.contains(Flag.ASSUME_VALID);
  }
}
