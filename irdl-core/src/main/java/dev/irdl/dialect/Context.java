package dev.irdl.dialect;

import dev.irdl.ir.OpDefinition;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The dialects that text may use. Only parsing needs one: building, verifying and printing do not.
 * A context is immutable and may be shared between threads.
 */
public final class Context {
  private static final String BUILTIN = "builtin";

  private final SortedMap<String, Dialect> dialects;
  private final boolean allowsUnregistered;

  private Context(SortedMap<String, Dialect> dialects, boolean allowsUnregistered) {
    this.dialects = dialects;
    this.allowsUnregistered = allowsUnregistered;
  }

  /** Returns a context of these dialects, and of the builtin one if it is on the class path. */
  public static Context of(Dialect... dialects) {
    Context context = new Context(new TreeMap<>(), false).with(dialects);
    if (context.findDialect(BUILTIN).isEmpty()) {
      for (Dialect found : ServiceLoader.load(Dialect.class, Dialect.class.getClassLoader())) {
        if (found.name().equals(BUILTIN)) {
          return context.with(found);
        }
      }
    }
    return context;
  }

  /** Returns a context of all dialects that the thread's context class loader can find. */
  public static Context discover() {
    return discover(Thread.currentThread().getContextClassLoader());
  }

  /** Returns a context of all dialects that a class loader can find. */
  public static Context discover(@Nullable ClassLoader loader) {
    List<Dialect> found = new ArrayList<>();
    for (Dialect dialect : ServiceLoader.load(Dialect.class, loader)) {
      found.add(dialect);
    }
    return of(found.toArray(new Dialect[0]));
  }

  /**
   * Returns this context with more dialects.
   *
   * @throws IllegalArgumentException if two different dialects have one name
   */
  public Context with(Dialect... more) {
    SortedMap<String, Dialect> all = new TreeMap<>(dialects);
    for (Dialect dialect : more) {
      Dialect known = all.putIfAbsent(dialect.name(), dialect);
      if (known != null && !known.isSameAs(dialect)) {
        throw new IllegalArgumentException(
            "two different dialects are named '" + dialect.name() + "'");
      }
    }
    return new Context(all, allowsUnregistered);
  }

  /**
   * Returns this context, but accepting ops, types and attributes of dialects that it does not
   * have.
   */
  public Context allowingUnregistered() {
    return new Context(dialects, true);
  }

  /** Returns whether other dialects' ops, types and attributes are accepted. */
  public boolean allowsUnregistered() {
    return allowsUnregistered;
  }

  /** Returns the dialects in the order of their names. */
  public List<Dialect> dialects() {
    return List.copyOf(dialects.values());
  }

  /** Returns a dialect by its prefix. */
  public Optional<Dialect> findDialect(String name) {
    return Optional.ofNullable(dialects.get(name));
  }

  /** Returns an op by its full name. */
  public Optional<OpDefinition> findOp(String fullName) {
    int dot = fullName.indexOf('.');
    Dialect dialect = dot < 0 ? null : dialects.get(fullName.substring(0, dot));
    return dialect == null ? Optional.empty() : dialect.findOp(fullName.substring(dot + 1));
  }

  /** Returns the type or attribute that a bare word such as {@code tensor} introduces. */
  public Optional<ParametricDefinition> findKeyword(String keyword) {
    Dialect builtin = dialects.get(BUILTIN);
    Optional<ParametricDefinition> found =
        builtin == null ? Optional.empty() : builtin.findKeyword(keyword);
    for (Iterator<Dialect> others = dialects.values().iterator();
        found.isEmpty() && others.hasNext(); ) {
      found = others.next().findKeyword(keyword);
    }
    return found;
  }
}
