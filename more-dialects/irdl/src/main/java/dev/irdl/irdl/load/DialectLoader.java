package dev.irdl.irdl.load;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FileLocation;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.internal.language.LanguageParser;
import dev.irdl.irdl.internal.load.IrDialect;
import dev.irdl.irdl.internal.load.JavaAttachments;
import dev.irdl.irdl.internal.load.LanguageDialect;
import dev.irdl.irdl.internal.load.Linker;
import dev.irdl.irdl.internal.load.Predicates;
import dev.irdl.rewrite.Pattern;
import dev.irdl.spi.rewrite.HasCanonicalForms;
import dev.irdl.text.IrParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Loads dialects from text in either form. A loader is immutable and may be shared between threads.
 *
 * <pre>{@code
 * Context context =
 *     DialectLoader.of(Context.discover())
 *         .withPredicate("$_self <= 64", IntegerAttr.class, taps -> taps.longValue() <= 64)
 *         .load(Source.read(Path.of("signal.irdl")))
 *         .context();
 * }</pre>
 */
public final class DialectLoader {
  private final Context context;
  private final Map<String, Predicates.Binding> bindings;
  private final boolean skipsUnbound;
  private final JavaAttachments attachments;

  private DialectLoader(
      Context context,
      Map<String, Predicates.Binding> bindings,
      boolean skipsUnbound,
      JavaAttachments attachments) {
    this.attachments = attachments;
    this.context = context;
    this.bindings = bindings;
    this.skipsUnbound = skipsUnbound;
  }

  /**
   * Returns a loader whose definitions may refer to the dialects of a context. If that {@linkplain
   * Context#allowsUnregistered allows others}, their types and attributes are matched by name.
   */
  public static DialectLoader of(Context context) {
    return new DialectLoader(context, Map.of(), false, JavaAttachments.NONE);
  }

  /**
   * Returns a loader that binds the text of an {@code irdl.c_pred} or a {@code CppConstraint} to a
   * predicate.
   *
   * @param key the exact text
   * @param subject the class of what is checked: an attribute class, {@code Operation} or {@code
   *     Region}. An attribute of another class fails the check.
   * @param predicate the check
   */
  public <T> DialectLoader withPredicate(
      String key, Class<T> subject, Predicate<? super T> predicate) {
    Map<String, Predicates.Binding> more = new HashMap<>(bindings);
    more.put(
        key,
        new Predicates.Binding(
            subject, given -> subject.isInstance(given) && predicate.test(subject.cast(given))));
    return new DialectLoader(context, more, skipsUnbound, attachments);
  }

  /**
   * Returns a loader that leaves out each predicate that is not bound, and {@linkplain
   * LoadedDialects#skipped lists} it.
   */
  public DialectLoader skippingUnboundPredicates() {
    return new DialectLoader(context, bindings, true, attachments);
  }

  /**
   * Returns a loader that gives traits, such as {@code Pure}, to an op. Here and below, {@link
   * #load} throws an {@link IllegalArgumentException} if it finds nothing of the name.
   *
   * @param name the op's full name, or a dialect's name for all of its ops
   */
  public DialectLoader withTraits(String name, Trait... traits) {
    List<Trait> all = List.of(traits);
    return with(attachments.changingOp(name, op -> all.forEach(op::trait)));
  }

  /**
   * Returns a loader that gives an op an interface, such as {@code Foldable} or {@code HasEffects}.
   *
   * @param name the op's full name, or a dialect's name for all of its ops
   * @param model returns what {@link Operation#as} answers for one op
   */
  public <I> DialectLoader withInterface(
      String name, Class<I> kind, Function<Operation, ? extends I> model) {
    return with(attachments.changingOp(name, op -> op.model(kind, model)));
  }

  /** Returns a loader that gives an op the patterns that {@code canonicalize} tries on it. */
  public DialectLoader withCanonicalForms(String name, Pattern... patterns) {
    List<Pattern> all = List.of(patterns);
    return withInterface(name, HasCanonicalForms.class, op -> () -> all);
  }

  /**
   * Returns a loader that gives a type or an attribute an interface.
   *
   * @param name the full name after its sigil, as in {@code !signal.wave}
   * @param model returns what {@link Attribute#as} answers for one instance
   */
  public <I> DialectLoader withAttributeInterface(
      String name, Class<I> kind, Function<Attribute, ? extends I> model) {
    return with(attachments.changingAttribute(name, models -> models.with(kind, model)));
  }

  /** Returns a loader that gives a dialect a hook, which {@link Dialect#find} then returns. */
  public DialectLoader withHook(String dialect, Object hook) {
    return with(attachments.addingHook(dialect, hook));
  }

  private DialectLoader with(JavaAttachments more) {
    return new DialectLoader(context, bindings, skipsUnbound, more);
  }

  /** Loads sources as {@link #load(List)} does. */
  public LoadedDialects load(Source... sources) {
    return load(List.of(sources));
  }

  /**
   * Loads the dialects of some sources, which may refer to each other in any order. The form of
   * each is told from its text.
   *
   * @throws DiagnosticException for a faulty definition, in which case nothing is loaded
   */
  public LoadedDialects load(List<Source> sources) {
    Linker linker = newLinker();
    try {
      for (Source source : sources) {
        requireNarrowEncoding(source);
        if (LanguageParser.recognises(source)) {
          LanguageParser.parse(source)
              .forEach(dialect -> linker.add(new LanguageDialect(linker, dialect)));
        } else {
          IrDialect.addAll(
              linker,
              IrParser.of(contextOfDefinitions())
                  .withoutVerification()
                  .withoutStatedLocations()
                  .parse(source),
              FileLocation.of(source.name(), source.firstLine(), 1));
        }
      }
      return linker.link();
    } catch (DiagnosticException e) {
      throw e.quoting(sources.toArray(new Source[0]));
    }
  }

  /**
   * Loads each {@code irdl.dialect} in an op, which is left as it is.
   *
   * @throws DiagnosticException for a faulty definition, in which case nothing is loaded
   */
  public LoadedDialects load(Operation definitions) {
    Linker linker = newLinker();
    IrDialect.addAll(linker, definitions.clone(), definitions.getLocation());
    return linker.link();
  }

  private Linker newLinker() {
    return new Linker(context, new Predicates(bindings, skipsUnbound), attachments);
  }

  /** Types that are being defined cannot be parsed yet, so they are kept as text until they can. */
  private Context contextOfDefinitions() {
    Dialect[] others =
        context.dialects().stream()
            .filter(dialect -> !dialect.name().equals(Irdl.dialect().name()))
            .toArray(Dialect[]::new);
    return Context.of(others).with(Irdl.dialect()).allowingUnregistered();
  }

  /** A file starts with ASCII, which UTF-16 and UTF-32 pad with zeros. */
  private static void requireNarrowEncoding(Source source) {
    for (int i = source.start(); i < Math.min(source.start() + 4, source.end()); i++) {
      if (source.bytes()[i] == 0) {
        throw new DiagnosticException(
            FileLocation.of(source.name(), source.firstLine(), 1),
            "this file is UTF-16 or binary; save it as UTF-8");
      }
    }
  }
}
