package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.importer.model.Accessor;
import dev.irdl.importer.model.Definition;
import dev.irdl.importer.model.Doc;
import dev.irdl.importer.model.Enumeration;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.write.DefinitionWriter;
import dev.irdl.importer.write.EnumWriter;
import dev.irdl.importer.write.JavaPackage;
import dev.irdl.importer.write.SharedConstraints;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.irdl.internal.model.Alias;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.irdl.internal.model.LoadedDialect;
import dev.irdl.irdl.internal.model.OpPredicate;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.Summary;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives the writer one class for each definition, alias and enum of a loaded dialect. */
public final class DialectTranslator {
  private final ClassIndex classIndex;
  private final LoadedDialect dialect;
  private final JavaPackage home;
  private final PredicateStubs predicates;
  private final Rules rules;

  /** Names the dialect's classes, so that other dialects can refer to them. */
  public DialectTranslator(ClassIndex classIndex, LoadedDialect dialect, String packageName) {
    this.classIndex = classIndex;
    this.dialect = dialect;
    this.home = new JavaPackage(packageName, dialect.name());
    this.predicates = new PredicateStubs(home.claim(home.facade().simpleName() + "Predicates", ""));
    this.rules = new Rules(classIndex, predicates);
    classIndex.add(home, dialect);
  }

  /** Returns the text of each file by its path. */
  public Map<String, String> files() {
    dialect.vocabulary().enums().values().forEach(this::writeEnum);
    dialect.vocabulary().aliases().values().forEach(this::writeAlias);
    dialect.typesAndAttributes().forEach(each -> writeAttribute((LoadedDefinition) each));
    dialect.ops().forEach(this::writeOp);
    predicates.type().ifPresent(home::add);
    Doc doc = Doc.of(dialect.vocabulary().summary(), "The " + dialect.name() + " dialect.");
    return home.files(doc, List.of(), false);
  }

  private void writeEnum(PlainKind kind) {
    List<Enumeration.Constant> constants = new ArrayList<>();
    kind.cases()
        .forEach(
            (keyword, only) -> {
              String name = requireNonNull(classIndex.caseFor(only)).constant();
              constants.add(new Enumeration.Constant(name, keyword, null, List.of()));
            });
    Doc doc = Doc.of("The cases of " + kind.name() + ".", "");
    EnumWriter.write(home, new Enumeration(classIndex.declared(kind), doc, List.of(), constants));
  }

  private void writeAlias(Alias alias) {
    Rule meaning = rules.all(Constraints.partsOf(alias.term().loose()), alias.name());
    new SharedConstraints(home)
        .writeAlias(
            classIndex.declared(alias), new Rule.Alias(alias.name(), alias.summary(), meaning));
  }

  private void writeAttribute(LoadedDefinition definition) {
    LoadedDefinition.Content content = definition.content();
    ClassName name = classIndex.declared(definition);
    String standard = AttrFormat.standardFormat(content.signature(), false);
    String format = Objects.requireNonNullElse(content.format(), standard);
    DefinitionWriter.write(
        home,
        new Definition(
            name,
            Doc.of(
                content.summary(),
                (definition.isType() ? "The type " : "The attribute ") + definition + "."),
            false,
            false,
            List.of(Setting.of("name", "$S", definition.localName())),
            format.equals(standard) ? "" : format,
            List.of(ClassName.get(definition.isType() ? Type.class : Attribute.class)),
            new Accessors(rules).of(content.signature(), true),
            Definition.Behaviour.of(List.of(), List.of()),
            content.predicates().stream()
                .map(predicate -> predicates.call(predicate, name, "this", definition.localName()))
                .toList()));
  }

  private void writeOp(OpDefinition op) {
    ClassName name = classIndex.declared(op);
    String localName = op.name().substring(dialect.name().length() + 1);
    Accessors accessors = new Accessors(rules);
    List<Accessor> members = accessors.of(op.signature(), op.hasTrait(OpFormat.class));
    boolean statesTerminator =
        op.hasTrait(Terminator.class) && op.signature().members(MemberKind.SUCCESSOR).isEmpty();
    List<CodeBlock> checks = new ArrayList<>();
    for (Trait trait : op.traits()) {
      if (trait instanceof OpPredicate check) {
        String region = check.region();
        checks.add(
            region == null
                ? predicates.call(check.predicate(), name, "this", localName)
                : predicates.call(
                    check.predicate(),
                    ClassName.get(Region.class),
                    accessors.methodOf(region) + "()",
                    region));
      }
    }
    DefinitionWriter.write(
        home,
        new Definition(
            name,
            Doc.of(
                op.findTrait(Summary.class).map(Summary::text).orElse(""),
                "The op " + op.name() + "."),
            true,
            false,
            List.of(Setting.of("name", "$S", localName)),
            op.findTrait(OpFormat.class).map(OpFormat::format).orElse(""),
            List.of(),
            members,
            Definition.Behaviour.of(
                statesTerminator ? List.of(ClassName.get(Terminator.class)) : List.of(), List.of()),
            checks));
  }
}
