package dev.irdl.jvm.internal.type;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What Java passes for an IR value, or for part of one.
 *
 * @param erased the type in generated code, which names no class of the host's
 * @param name the class's name, which is all that the IR may know of it
 * @param known the class itself, unless the IR only names it
 */
public record JavaType(Class<?> erased, String name, @Nullable Class<?> known) {
  /** Returns a type that generated code may name. */
  public static JavaType of(Class<?> type) {
    return new JavaType(type, type.getTypeName(), type);
  }

  /** Returns a class that the host has given. */
  public static JavaType ofHost(Class<?> type) {
    return new JavaType(type.isPrimitive() ? type : Object.class, type.getTypeName(), type);
  }

  public static JavaType named(String name) {
    return new JavaType(Object.class, name, null);
  }

  /** Returns the nearest class that can be had without loading one. */
  public Class<?> nearest() {
    return known == null ? Object.class : known;
  }

  /**
   * Returns whether the IR can take a value of a Java type. {@code Object} may be a generic type.
   */
  public boolean accepts(Class<?> given) {
    if (given == Object.class || given.isPrimitive()) {
      return given.isPrimitive() ? given == erased : !erased.isPrimitive();
    }
    return known == null ? hasSupertypeNamed(given) : known.isAssignableFrom(given);
  }

  private boolean hasSupertypeNamed(@Nullable Class<?> type) {
    return type != null
        && (type.getTypeName().equals(name)
            || name.equals(Object.class.getName())
            || hasSupertypeNamed(type.getSuperclass())
            || Arrays.stream(type.getInterfaces()).anyMatch(this::hasSupertypeNamed));
  }

  /** Returns whether Java can take the IR's value as a type. The host's class may know the name. */
  public boolean fits(Class<?> wanted, Class<?> host) {
    if (known != null) {
      return wanted.isAssignableFrom(known);
    }
    return wanted == Object.class
        || (!wanted.isPrimitive()
            && (wanted.getTypeName().equals(name)
                || isSubtype(wanted, host.getClassLoader())
                || isSubtype(wanted, wanted.getClassLoader())
                || isSubtype(wanted, Thread.currentThread().getContextClassLoader())));
  }

  /** Loads the named class, but does not initialise it. */
  private boolean isSubtype(Class<?> wanted, @Nullable ClassLoader loader) {
    try {
      return wanted.isAssignableFrom(Class.forName(name, false, loader));
    } catch (ClassNotFoundException | LinkageError absent) {
      return false;
    }
  }
}
