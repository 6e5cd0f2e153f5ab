package dev.irdl.irdl.internal.load;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Terminator;
import dev.irdl.irdl.internal.language.Clause;
import dev.irdl.irdl.internal.language.Declaration;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.Alias;
import dev.irdl.irdl.internal.model.AliasesAndEnums;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.Term;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A dialect that is written in the {@code .irdl} language. */
public final class LanguageDialect extends PendingDialect {
  final Map<String, ResolvedName> aliases = new LinkedHashMap<>();
  final Map<String, PlainKind> enums = new LinkedHashMap<>();
  private final Declaration dialect;
  private final Map<AttrDefinition, LanguageDefinition> readers = new HashMap<>();

  public LanguageDialect(Linker linker, Declaration dialect) {
    super(linker, dialect.name());
    this.dialect = dialect;
    Map<String, Location> takenByOps = new HashMap<>();
    Map<String, Location> taken = new HashMap<>();
    for (Declaration declaration : dialect.children()) {
      if (declaration.kind() == Declaration.Kind.OPERATION) {
        claim(takenByOps, declaration.name());
        addOp(declaration.name().value(), new LanguageDefinition(this, declaration)::op);
      } else {
        Scope.requireUnreserved(declaration.name());
        claim(taken, declaration.name());
        declare(declaration);
      }
    }
    dialect.children().forEach(this::noteTerminators);
  }

  private void declare(Declaration declaration) {
    String localName = declaration.name().value();
    switch (declaration.kind()) {
      case ENUM -> enums.put(localName, enumOf(declaration));
      case ALIAS, CONSTRAINT ->
          aliases.put(
              localName,
              new ResolvedName.Deferred(
                  new Scope(this),
                  declaration.name(),
                  declaration.constraint(),
                  term -> withPredicates(term, declaration)));
      default -> {
        LanguageDefinition reader = new LanguageDefinition(this, declaration);
        List<String> parameters =
            declaration.members(Clause.PARAMETERS).stream()
                .map(member -> member.name().value())
                .toList();
        readers.put(
            addDefinition(
                localName,
                declaration.kind() == Declaration.Kind.TYPE,
                parameters,
                reader::content),
            reader);
      }
    }
  }

  private static PlainKind enumOf(Declaration declaration) {
    if (declaration.cases().isEmpty()) {
      throw declaration.name().error("an enum needs at least one case");
    }
    Map<String, Location> taken = new HashMap<>();
    declaration.cases().forEach(keyword -> claim(taken, keyword));
    return PlainKind.ofEnum(
        declaration.name().value(), declaration.cases().stream().map(Text::value).toList());
  }

  private Term withPredicates(Term base, Declaration alias) {
    List<Term> parts = new ArrayList<>(List.of(base));
    for (Text key : alias.texts(Clause.PREDICATE)) {
      parts.add(
          linker
              .predicates
              .bind(key, Attribute.class, name + "." + alias.name().value(), alias.summary())
              .asTerm());
    }
    // An alias is known by this object. Around a lone AnyOf, an AllOf would add brackets to
    // messages.
    boolean isChoice = parts.size() == 1 && base.loose() instanceof AnyOfConstraint;
    return Term.of(
        parts, isChoice ? AnyOfConstraint::new : AllOfConstraint::new, alias.name().location());
  }

  private void noteTerminators(Declaration op) {
    if (op.has(Clause.SUCCESSORS)) {
      linker.terminators.add(name + "." + op.name().value());
    }
    for (Declaration region : op.children()) {
      region
          .text(Clause.TERMINATOR)
          .ifPresent(terminator -> linker.terminators.add(fullOpName(terminator.value())));
    }
  }

  private String fullOpName(String written) {
    return opNames().contains(written) || !written.contains(".") ? name + "." + written : written;
  }

  /** Returns the full name of the op that a region names as its terminator. */
  String terminator(Text written) {
    String fullName = fullOpName(written.value());
    String home = fullName.substring(0, fullName.indexOf('.'));
    String localName = fullName.substring(home.length() + 1);
    PendingDialect pending = linker.pending(home);
    Collection<String> names =
        pending != null
            ? pending.opNames()
            : linker.context.findDialect(home).map(Dialect::opNames).orElse(List.of());
    if (!names.contains(localName)) {
      throw written.error(
          "there is no op '" + fullName + "'" + Spelling.suggestion(localName, names));
    }
    if (pending == null
        && !linker.context.findOp(fullName).orElseThrow().hasTrait(Terminator.class)) {
      throw written.error("'" + fullName + "' is not a terminator");
    }
    return fullName;
  }

  @Nullable PlainKind kindOfParameter(AttrDefinition definition, int index) {
    return requireNonNull(readers.get(definition)).kindOfParameter(index);
  }

  @Override
  AliasesAndEnums vocabulary() {
    Map<String, Alias> read = new LinkedHashMap<>();
    for (Declaration declaration : dialect.children()) {
      String localName = declaration.name().value();
      ResolvedName alias =
          declaration.kind() == Declaration.Kind.OPERATION ? null : aliases.get(localName);
      if (alias != null) {
        read.put(
            localName, new Alias(localName, declaration.summary(), alias.kind(), alias.term()));
      }
    }
    return new AliasesAndEnums(dialect.summary(), read, enums);
  }
}
