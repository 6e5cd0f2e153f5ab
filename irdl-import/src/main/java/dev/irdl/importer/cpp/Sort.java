package dev.irdl.importer.cpp;

import dev.irdl.attribute.Type;
import dev.irdl.importer.model.Library;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Java type of an expression. Every integer counts as a {@code long}.
 *
 * @param element for a list or an optional, the sort of what it holds
 */
public record Sort(Class<?> type, @Nullable Sort element) {
  public static final Sort BOOLEAN = of(Boolean.class);
  public static final Sort LONG = of(Long.class);
  public static final Sort TYPE = of(Type.class);

  public static Sort of(Class<?> type) {
    return new Sort(type, null);
  }

  /** Returns the sort of a name such as {@code long} or {@code List<Type>}. */
  static Sort named(String name) {
    if (name.startsWith("List<") && name.endsWith(">")) {
      return named(name.substring("List<".length(), name.length() - 1)).list();
    }
    return switch (name) {
      case "boolean" -> BOOLEAN;
      case "long" -> LONG;
      default ->
          of(
              Library.find(name)
                  .orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              "'"
                                  + name
                                  + "' is not boolean, long, a List or a class of the library")));
    };
  }

  public Sort list() {
    return new Sort(List.class, this);
  }

  public Sort optional() {
    return new Sort(Optional.class, this);
  }

  public boolean isA(Class<?> other) {
    return other.isAssignableFrom(type);
  }

  public boolean isA(Sort other) {
    return isA(other.type)
        && (other.element == null || (element != null && element.isA(other.element)));
  }
}
