package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.irdl.constraint.Constraint;
import dev.irdl.dialect.Context;
import dev.irdl.importer.model.CompiledClasses;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.write.JavaPackage;
import dev.irdl.ir.OpDefinition;
import dev.irdl.irdl.internal.model.Alias;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.irdl.internal.model.LoadedDialect;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.spi.attribute.AttrDefinition;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The Java class of all that has a name, in any dialect. It is filled before any class is written,
 * as they refer to each other.
 */
public final class ClassIndex {

  private final Context context;

  // Equal constraints can come from different names, so all of these go by identity.
  private final IdentityHashMap<Object, ClassName> classes = new IdentityHashMap<>();

  private final IdentityHashMap<Constraint, ClassName> aliases = new IdentityHashMap<>();
  private final IdentityHashMap<Constraint, Rule.Case> cases = new IdentityHashMap<>();
  private final IdentityHashMap<Object, PlainKind> kinds = new IdentityHashMap<>();

  public ClassIndex(Context context) {
    this.context = context;
    PlainKind.standard().values().forEach(this::addKind);
  }

  private void addKind(PlainKind kind) {
    kinds.put(kind.storage(), kind);
    kinds.put(kind.constraint(), kind);
  }

  public void add(JavaPackage home, LoadedDialect dialect) {
    int prefix = dialect.name().length() + 1;
    for (AttrDefinition definition : dialect.typesAndAttributes()) {
      classes.put(
          definition,
          home.claim(
              definition.name().substring(prefix) + (definition.isType() ? " Type" : " Attr"), ""));
    }
    for (OpDefinition op : dialect.ops()) {
      classes.put(op, home.claim(op.name().substring(prefix) + " Op", ""));
    }
    for (PlainKind kind : dialect.vocabulary().enums().values()) {
      ClassName type = home.claim(kind.name(), "Kind");
      UniqueNames constants = new UniqueNames();
      classes.put(kind, type);
      addKind(kind);
      kind.cases()
          .forEach(
              (keyword, only) ->
                  cases.put(
                      only,
                      new Rule.Case(
                          type,
                          constants.claim(UniqueNames.constant(keyword), "", word -> false))));
    }
    for (Alias alias : dialect.vocabulary().aliases().values()) {
      ClassName type = home.claim(alias.name(), "Alias");
      classes.put(alias, type);
      aliases.put(alias.term().loose(), type);
    }
  }

  ClassName classOf(AttrDefinition definition) {
    return definition instanceof LoadedDefinition
        ? declared(definition)
        : CompiledClasses.of(definition).orElseThrow();
  }

  ClassName classOfOp(String name) {
    OpDefinition op = context.findOp(name).orElseThrow();
    return classes.containsKey(op) ? declared(op) : CompiledClasses.of(op).orElseThrow();
  }

  /** Returns the class that is written for a loaded definition, alias or enum. */
  ClassName declared(Object named) {
    return requireNonNull(classes.get(named));
  }

  @Nullable ClassName aliasFor(Constraint constraint) {
    return aliases.get(constraint);
  }

  Rule.@Nullable Case caseFor(Constraint constraint) {
    return cases.get(constraint);
  }

  /** Returns the kind that has a storage, or all of whose values a constraint accepts. */
  @Nullable PlainKind kindFor(Object storageOrConstraint) {
    return kinds.get(storageOrConstraint);
  }
}
