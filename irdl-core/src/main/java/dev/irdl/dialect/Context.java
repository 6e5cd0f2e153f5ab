package dev.irdl.dialect;

import dev.irdl.internal.dialect.Providers;
import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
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

  private final SortedMap<String, Dialect> dialects;
  private final boolean allowsUnregistered;
  private final boolean mayLackServiceFiles;

  private Context(
      SortedMap<String, Dialect> dialects,
      boolean allowsUnregistered,
      boolean mayLackServiceFiles) {
    this.mayLackServiceFiles = mayLackServiceFiles;
    this.dialects = dialects;
    this.allowsUnregistered = allowsUnregistered;
  }

  /**
   * Returns a context of these dialects, of those that they depend on, and of the builtin one if it
   * is on the class path. It reads no service file.
   */
  public static Context of(Dialect... dialects) {
    return new Context(new TreeMap<>(), false, false)
        .with(dialects)
        .withBuiltin(Thread.currentThread().getContextClassLoader());
  }

  private Context withBuiltin(@Nullable ClassLoader loader) {
    return dialects.containsKey(Dialect.BUILTIN)
        ? this
        : Providers.shipped(Dialect.class, "dev.irdl.builtin.BuiltinDialect", loader)
            .map(this::with)
            .orElse(this);
  }

  /** Does as {@link #discover(ClassLoader)} does, with the thread's context class loader. */
  public static Context discover() {
    return discover(Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns a context of all dialects that a class loader, or the one that loaded the library,
   * lists as services.
   */
  public static Context discover(@Nullable ClassLoader loader) {
    List<Dialect> found =
        Providers.find(Dialect.class, loader, each -> ServiceLoader.load(Dialect.class, each));
    // Merged files list builtin and more. One that has replaced the others lists either.
    boolean mayLackFiles = found.size() < 2;
    boolean listsBuiltin = false;
    for (Dialect dialect : found) {
      listsBuiltin |= dialect.name().equals(Dialect.BUILTIN);
    }
    return new Context(new TreeMap<>(), false, mayLackFiles || !listsBuiltin)
        .with(found.toArray(new Dialect[0]))
        .withBuiltin(loader);
  }

  /**
   * Returns this context with more dialects, and with those that they depend on.
   *
   * @throws IllegalArgumentException if two different dialects have one name
   */
  public Context with(Dialect... more) {
    SortedMap<String, Dialect> all = new TreeMap<>(dialects);
    List<Dialect> pending = new ArrayList<>(List.of(more));
    for (int i = 0; i < pending.size(); i++) {
      Dialect dialect = pending.get(i);
      Dialect known = all.putIfAbsent(dialect.name(), dialect);
      if (known == null) {
        pending.addAll(dialect.dependencies());
      } else if (!known.isSameAs(dialect)) {
        throw new IllegalArgumentException(
            "two different dialects are named '" + dialect.name() + "'");
      }
    }
    return new Context(all, allowsUnregistered, mayLackServiceFiles);
  }

  /**
   * Returns this context, but accepting ops, types and attributes of dialects that it does not
   * have.
   */
  public Context allowingUnregistered() {
    return new Context(dialects, true, mayLackServiceFiles);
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

  /**
   * Returns what to add to an error about a missing dialect, if discovery found so little that
   * service files may have been lost. It is empty if not.
   */
  public String discoveryHint() {
    return mayLackServiceFiles
        ? "; if the dialect is in a fat jar, merge the files META-INF/services/"
            + Dialect.class.getName()
            + " when making that jar, or name the dialect in Context.of"
        : "";
  }

  /** Returns an op by its full name. */
  public Optional<OpDefinition> findOp(String fullName) {
    int dot = fullName.indexOf('.');
    Dialect dialect = dot < 0 ? null : dialects.get(fullName.substring(0, dot));
    return dialect == null ? Optional.empty() : dialect.findOp(fullName.substring(dot + 1));
  }

  /** Returns the type or attribute that a bare word such as {@code tensor} introduces. */
  public Optional<ParametricDefinition> findKeyword(String keyword) {
    Dialect builtin = dialects.get(Dialect.BUILTIN);
    Optional<ParametricDefinition> found =
        builtin == null ? Optional.empty() : builtin.findKeyword(keyword);
    for (Iterator<Dialect> others = dialects.values().iterator();
        found.isEmpty() && others.hasNext(); ) {
      found = others.next().findKeyword(keyword);
    }
    return found;
  }
}
