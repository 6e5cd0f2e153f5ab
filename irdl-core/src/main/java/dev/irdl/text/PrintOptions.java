package dev.irdl.text;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link IrPrinter} has been asked for.
 *
 * @param onDroppedAlias set only if opaque bodies are written as they were read
 */
record PrintOptions(
    Set<Flag> flags, long elideAbove, Limits limits, @Nullable Consumer<String> onDroppedAlias) {
  static final PrintOptions STANDARD =
      new PrintOptions(Set.of(), Long.MAX_VALUE, Limits.STANDARD, null);

  enum Flag {
    GENERIC,
    LOCATIONS,
    LOCAL_SCOPE,
    VALUE_NAMES,
    ASSUME_VALID
  }

  PrintOptions with(Flag flag) {
    Set<Flag> more = EnumSet.of(flag);
    more.addAll(flags);
    return new PrintOptions(more, elideAbove, limits, onDroppedAlias);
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

  boolean opaqueAsRead() {
    return onDroppedAlias != null;
  }
}
