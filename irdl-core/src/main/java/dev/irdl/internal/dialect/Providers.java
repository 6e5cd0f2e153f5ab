package dev.irdl.internal.dialect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the dialects or the passes that class loaders have. */
public final class Providers {
  private Providers() {}

  /**
   * Returns the providers of a service that the library's own loader lists, and then any more that
   * another does.
   *
   * @param listed a {@link ServiceLoader} for a loader. Only a module that uses a service may make
   *     one.
   */
  public static <S> List<S> find(
      Class<S> service,
      @Nullable ClassLoader loader,
      Function<@Nullable ClassLoader, ServiceLoader<S>> listed) {
    Map<Class<?>, S> found = new LinkedHashMap<>();
    ClassLoader own = orSystem(service.getClassLoader());
    for (S provider : listed.apply(own)) {
      found.put(provider.getClass(), provider);
    }
    // A loader with another copy of the library has providers of another service.
    if (!own.equals(orSystem(loader)) && service.equals(findClass(service.getName(), loader))) {
      for (S provider : listed.apply(loader)) {
        found.putIfAbsent(provider.getClass(), provider);
      }
    }
    return List.copyOf(found.values());
  }

  /**
   * Returns one of the project's own providers if its jar is there. It needs no service file, which
   * a fat jar may have lost.
   */
  public static <S> Optional<S> shipped(
      Class<S> service, String className, @Nullable ClassLoader loader) {
    Class<?> found = findClass(className, service.getClassLoader());
    found = found != null ? found : findClass(className, loader);
    if (found == null || !service.isAssignableFrom(found)) {
      return Optional.empty();
    }
    try {
      return Optional.of(service.cast(found.getConstructor().newInstance()));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create " + className, e);
    }
  }

  private static @Nullable Class<?> findClass(String name, @Nullable ClassLoader loader) {
    try {
      return Class.forName(name, false, orSystem(loader));
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  private static ClassLoader orSystem(@Nullable ClassLoader loader) {
    return loader != null ? loader : ClassLoader.getSystemClassLoader();
  }
}
