package dev.irdl.internal.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.spi.attribute.CoreAttribute;
import org.jspecify.annotations.Nullable;

/**
 * Casts to {@link Attribute} for hot paths. Before Java 23, a class remembers only the interface
 * that it was last cast to, and a cast to another costs twenty times as much. Types are cast to
 * {@code Type} all the time, so these go through a class where they can.
 */
public final class Casts {
  private Casts() {}

  public static Attribute toAttribute(Object value) {
    return value instanceof CoreAttribute core ? core : (Attribute) value;
  }

  /** Returns the value if it is an attribute, and else null. */
  public static @Nullable Attribute ifAttribute(@Nullable Object value) {
    return value instanceof CoreAttribute core
        ? core
        : value instanceof Attribute other ? other : null;
  }
}
