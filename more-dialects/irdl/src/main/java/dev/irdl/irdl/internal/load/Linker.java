package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Location;
import dev.irdl.constraint.Constraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.NamedBase;
import dev.irdl.irdl.internal.model.Term;
import dev.irdl.irdl.load.LoadedDialects;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.text.IrParser;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One load. It gathers the names of all dialects before it reads any constraint, and finds what a
 * name refers to.
 */
public final class Linker {
  static final String BUILTIN = "builtin";

  final Context context;
  final Predicates predicates;
  final JavaAttachments attachments;

  /** The full names of the ops that have successors, or that a region names as its terminator. */
  final Set<String> terminators = new HashSet<>();

  private final Map<String, PendingDialect> pending = new LinkedHashMap<>();
  private final Map<String, Location> places = new HashMap<>();
  private @Nullable IrParser instanceParser;
  private int depth;

  public Linker(Context context, Predicates predicates, JavaAttachments attachments) {
    this.attachments = attachments;
    this.context = context;
    this.predicates = predicates;
  }

  public void add(PendingDialect dialect) {
    Text name = new Text(dialect.name, dialect.location);
    if (context.findDialect(dialect.name).isPresent()) {
      throw name.error("a dialect named '" + dialect.name + "' is registered already");
    }
    PendingDialect.claim(places, name);
    pending.put(dialect.name, dialect);
  }

  public LoadedDialects link() {
    List<Dialect> dialects = pending.values().stream().map(PendingDialect::finish).toList();
    attachments.requireAllUsed(dialects);
    return new LoadedDialects(
        context.with(dialects.toArray(new Dialect[0])), dialects, predicates.skipped());
  }

  @Nullable PendingDialect pending(String dialect) {
    return pending.get(dialect);
  }

  boolean hasDialect(String name) {
    return name.equals(BUILTIN)
        || pending.containsKey(name)
        || context.findDialect(name).isPresent();
  }

  /**
   * Takes a step in following one name to another. Each step takes stack, so their number is
   * bounded.
   */
  <T> T deeper(Location location, int cost, Supplier<T> step) {
    if ((depth += cost) > 2 * Expression.MAX_DEPTH) {
      throw Term.tooDeep(location);
    }
    T result = step.get();
    depth -= cost;
    return result;
  }

  /** Returns a parser of the types and attributes of all dialects, old and new. */
  IrParser instanceParser() {
    if (instanceParser == null) {
      Dialect[] typesOnly =
          pending.values().stream()
              .map(each -> Dialect.of(each.name, List.of(), List.copyOf(each.definitions.values())))
              .toArray(Dialect[]::new);
      instanceParser = IrParser.of(context.with(typesOnly));
    }
    return instanceParser;
  }

  /**
   * Returns the constraint that accepts the instances of a type or an attribute.
   *
   * @param sigil {@code !} or {@code #}, or the empty string for a type if there is one and else an
   *     attribute
   */
  Optional<Constraint> findBase(String dialect, String sigil, String name) {
    if (sigil.isEmpty()) {
      return findBase(dialect, "!", name).or(() -> findBase(dialect, "#", name));
    }
    PendingDialect home = pending.get(dialect);
    Optional<AttrDefinition> found =
        home != null
            ? Optional.ofNullable(home.definitions.get(sigil + name))
            : context
                .findDialect(dialect)
                .flatMap(
                    known -> sigil.equals("!") ? known.findType(name) : known.findAttribute(name));
    return found
        .map(Constraints::instancesOf)
        .or(
            () ->
                Optional.ofNullable(Constraints.FAMILIES.get(sigil + dialect + "." + name))
                    .map(Constraint::base));
  }

  /**
   * Returns the constraint for a type or an attribute that {@link #findBase} lacks, if it may be
   * matched by name.
   */
  Constraint unregisteredBase(String dialect, String sigil, String name, Location location) {
    if (hasDialect(dialect)) {
      String kind =
          sigil.isEmpty() ? "type or attribute" : sigil.equals("!") ? "type" : "attribute";
      throw new DiagnosticException(
          location,
          "dialect '"
              + dialect
              + "' has no "
              + kind
              + " '"
              + name
              + "'"
              + Spelling.suggestion(name, definitionNames(dialect)));
    }
    if (!context.allowsUnregistered() || sigil.isEmpty()) {
      throw new DiagnosticException(
          location,
          "there is no dialect '"
              + dialect
              + "'; load it too, or allow unregistered dialects so that "
              + (sigil.isEmpty() ? "a name after '!' or '#'" : "its types and attributes")
              + " can be matched by name");
    }
    return new NamedBase(sigil + dialect + "." + name);
  }

  List<String> definitionNames(String dialect) {
    PendingDialect home = pending.get(dialect);
    Collection<? extends AttrDefinition> definitions =
        home != null
            ? home.definitions.values()
            : context.findDialect(dialect).map(Dialect::typesAndAttributes).orElse(List.of());
    return definitions.stream()
        .map(definition -> definition.name().substring(dialect.length() + 1))
        .toList();
  }

  /** Returns the definition behind a base, once it is known to have this many parameters. */
  static AttrDefinition requireParameters(Constraint base, int count, Text name) {
    AttrDefinition definition =
        Inference.definitionOf(base)
            .orElseThrow(
                () -> name.error("'" + name.value() + "' declares no parameters to constrain"));
    List<String> names = definition.parameterNames();
    if (names.size() != count) {
      throw name.error(
          "'"
              + definition
              + "' has "
              + names.size()
              + (names.size() == 1 ? " parameter " : " parameters ")
              + names
              + ", but is given "
              + count);
    }
    return definition;
  }
}
