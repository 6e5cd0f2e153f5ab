package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Type;
import dev.irdl.constraint.Constraint;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.AliasesAndEnums;
import dev.irdl.irdl.internal.model.LoadedDialect;
import dev.irdl.irdl.internal.model.PlainKind;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that a constraint of the {@code .irdl} language can use: variables, then its own
 * dialect's, then builtin and qualified ones.
 */
final class Scope {
  static final String ANY_OF = "AnyOf";
  static final String AND = "And";
  static final String NOT = "Not";
  static final String OPTIONAL = "Optional";
  static final String VARIADIC = "Variadic";
  private static final Set<String> COMBINATORS = Set.of(ANY_OF, AND, NOT, OPTIONAL, VARIADIC);
  private static final Map<String, Constraint> WILDCARDS =
      Map.of(
          "AnyType",
          Constraint.base(Type.class),
          "AnyAttr",
          Constraint.any(),
          "AnyParam",
          Constraint.any());

  final LanguageDialect dialect;
  final Linker linker;
  final Map<String, ResolvedName> variables = new LinkedHashMap<>();

  Scope(LanguageDialect dialect) {
    this.dialect = dialect;
    this.linker = dialect.linker;
  }

  static void requireUnreserved(Text name) {
    String word = name.value();
    if (COMBINATORS.contains(word)
        || WILDCARDS.containsKey(word)
        || PlainKind.standard().containsKey(word)) {
      throw name.error("'" + word + "' is a word of the language, so it cannot be defined");
    }
  }

  ResolvedName lookUp(Expression.Reference reference) {
    String name = reference.head().value();
    String sigil = reference.sigil();
    Optional<ResolvedName> found =
        Optional.ofNullable(variables.get(name))
            .or(() -> inDialect(dialect.name, "", name, reference.head()))
            .or(
                () ->
                    Optional.ofNullable(WILDCARDS.get(name))
                        .map(constraint -> ResolvedName.of(constraint, null)))
            .or(() -> Optional.ofNullable(PlainKind.standard().get(name)).map(ResolvedName::of))
            .or(() -> inDialect(Linker.BUILTIN, sigil, name, reference.head()));
    if (found.isPresent()) {
      return found.get();
    }
    int dot = name.indexOf('.');
    if (dot < 0) {
      throw reference
          .head()
          .error("nothing is named '" + name + "'" + Spelling.suggestion(name, visibleNames()));
    }
    String home = name.substring(0, dot);
    String rest = name.substring(dot + 1);
    return inDialect(home, sigil, rest, reference.head())
        .orElseGet(
            () ->
                new ResolvedName.Definition(
                    linker.unregisteredBase(home, sigil, rest, reference.head().location())));
  }

  private Optional<ResolvedName> inDialect(String home, String sigil, String name, Text use) {
    Optional<ResolvedName> found =
        linker
            .findBase(home, sigil, name)
            .<ResolvedName>map(ResolvedName.Definition::new)
            .or(() -> alias(home, name));
    if (found.isPresent()) {
      return found;
    }
    if (home.equals(Linker.BUILTIN) && name.matches("[su]?i[0-9]+")) {
      return Optional.of(ResolvedName.of(Constraint.eq(Literals.parse(linker, name, use)), null));
    }
    int dot = name.indexOf('.');
    PlainKind cases = enumsOf(home).get(dot < 0 ? name : name.substring(0, dot));
    if (cases == null || dot < 0) {
      return Optional.ofNullable(cases).map(ResolvedName::of);
    }
    String keyword = name.substring(dot + 1);
    Constraint only = cases.cases().get(keyword);
    if (only == null) {
      throw use.error(
          "enum '"
              + cases.name()
              + "' has no case '"
              + keyword
              + "'"
              + Spelling.suggestion(keyword, cases.cases().keySet()));
    }
    return Optional.of(ResolvedName.of(only, cases));
  }

  private Optional<ResolvedName> alias(String home, String name) {
    return linker.pending(home) instanceof LanguageDialect loading
        ? Optional.ofNullable(loading.aliases.get(name))
        : earlier(home)
            .map(vocabulary -> vocabulary.aliases().get(name))
            .map(alias -> new ResolvedName.Known(alias.term(), alias.kind()));
  }

  private Map<String, PlainKind> enumsOf(String home) {
    return linker.pending(home) instanceof LanguageDialect loading
        ? loading.enums
        : earlier(home).map(AliasesAndEnums::enums).orElse(Map.of());
  }

  private Optional<AliasesAndEnums> earlier(String home) {
    return linker.context.findDialect(home).orElse(null) instanceof LoadedDialect loaded
        ? Optional.of(loaded.vocabulary())
        : Optional.empty();
  }

  private List<String> visibleNames() {
    return Stream.of(
            variables.keySet(),
            dialect.aliases.keySet(),
            dialect.enums.keySet(),
            linker.definitionNames(dialect.name),
            new TreeSet<>(WILDCARDS.keySet()),
            new TreeSet<>(COMBINATORS),
            PlainKind.standard().keySet(),
            linker.definitionNames(Linker.BUILTIN))
        .flatMap(Collection::stream)
        .toList();
  }

  /**
   * Returns the kind of all that an expression accepts, if that is plain. It never looks into the
   * parameters of a type, so it can answer for a type that refers to itself.
   */
  @Nullable PlainKind kindOf(Expression expression) {
    if (expression instanceof Expression.NumberLiteral number) {
      return number.type() == null ? null : PlainKind.standard().get(number.type().value());
    }
    if (!(expression instanceof Expression.Reference reference)) {
      return PlainKind.STRING;
    }
    return linker
        .deeper(reference.head().location(), 1, () -> kindOfReference(reference))
        .orElse(null);
  }

  private Optional<PlainKind> kindOfReference(Expression.Reference reference) {
    String name = reference.head().value();
    if (!COMBINATORS.contains(name)) {
      return Optional.ofNullable(lookUp(reference).kind());
    }
    Set<PlainKind> kinds = new HashSet<>();
    boolean isOpen = name.equals(NOT);
    for (Expression argument :
        Objects.requireNonNullElse(reference.arguments(), List.<Expression>of())) {
      PlainKind kind = kindOf(argument);
      if (kind != null) {
        kinds.add(kind);
      } else if (!(argument instanceof Expression.NumberLiteral number && number.type() == null)) {
        isOpen |= name.equals(ANY_OF);
      }
    }
    if (kinds.size() > 1 && name.equals(AND)) {
      throw reference
          .head()
          .error(
              "nothing can be "
                  + kinds.stream()
                      .map(PlainKind::name)
                      .sorted()
                      .collect(Collectors.joining(" and "))
                  + " at once");
    }
    return isOpen || kinds.size() != 1 ? Optional.empty() : kinds.stream().findFirst();
  }
}
