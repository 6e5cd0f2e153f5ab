package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.Any;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.irdl.internal.model.Alias;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.irdl.internal.model.OpPredicate;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.Summary;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Writes one class for each definition, alias and enum of a dialect. */
public record DialectWriter(ClassIndex classIndex, JavaPackage home) {
  private static final Pattern VARIABLE = Pattern.compile("(?<=\\bvar\\(\\$)\\w+");

  public void write() {
    home.dialect.vocabulary().enums().values().forEach(this::writeEnum);
    home.dialect.vocabulary().aliases().values().forEach(this::writeAlias);
    home.dialect
        .typesAndAttributes()
        .forEach(definition -> writeAttribute((LoadedDefinition) definition));
    home.dialect.ops().forEach(this::writeOp);
  }

  private void writeEnum(PlainKind kind) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(classIndex.declared(kind))
            .addModifiers(Modifier.PUBLIC)
            .addAnnotation(EnumDef.class)
            .addJavadoc(Javadoc.of("The cases of " + kind.name() + ".", ""));
    kind.cases()
        .forEach(
            (keyword, only) -> {
              String constant = requireNonNull(classIndex.caseFor(only)).constant();
              TypeSpec.Builder body = TypeSpec.anonymousClassBuilder("");
              if (!constant.toLowerCase(Locale.ROOT).equals(keyword)) {
                body.addAnnotation(
                    new InlineAnnotation(Case.class).add("name", "$S", keyword).build());
              }
              type.addEnumConstant(constant, body.build());
            });
    home.add(type);
  }

  private void writeAlias(Alias alias) {
    ClassName name = classIndex.declared(alias);
    TypeSpec.Builder type =
        TypeSpec.annotationBuilder(name)
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc(Javadoc.of(alias.summary(), "The constraint " + alias.name() + "."));
    List<AnnotationSpec> annotations =
        new ConstraintAnnotations(classIndex, home, name, type, true)
            .annotations(Constraints.partsOf(alias.term().loose()), alias.name());
    home.add(
        annotations.isEmpty() ? type.addAnnotation(Any.class) : type.addAnnotations(annotations));
  }

  private void writeAttribute(LoadedDefinition definition) {
    LoadedDefinition.Content content = definition.content();
    ClassName name = classIndex.declared(definition);
    TypeSpec.Builder type =
        abstractClass(
                name,
                content.summary(),
                (definition.isType() ? "The type " : "The attribute ") + definition + ".")
            .addSuperinterface(definition.isType() ? Type.class : Attribute.class);
    type.addMethods(
        new Accessors(
                classIndex, home, new ConstraintAnnotations(classIndex, home, name, type, false))
            .of(content.signature(), true));
    InlineAnnotation declaration =
        new InlineAnnotation(AttrDef.class).add("name", "$S", definition.localName());
    if (content.format() != null
        && !content.format().equals(AttrFormat.standardFormat(content.signature(), false))) {
      declaration.add("format", "$S", content.format());
    }
    addVerifier(
        type,
        Modifier.PUBLIC,
        content.predicates().stream()
            .map(predicate -> home.predicates.call(predicate, name, "this", definition.localName()))
            .toList());
    home.add(type.addAnnotation(declaration.build()));
  }

  private void writeOp(OpDefinition op) {
    ClassName name = classIndex.declared(op);
    String localName = op.name().substring(home.dialect.name().length() + 1);
    TypeSpec.Builder type =
        abstractClass(
                name,
                op.findTrait(Summary.class).map(Summary::text).orElse(""),
                "The op " + op.name() + ".")
            .superclass(Operation.class);
    ConstraintAnnotations constraints =
        new ConstraintAnnotations(classIndex, home, name, type, false);
    Accessors accessors = new Accessors(classIndex, home, constraints);
    type.addMethods(accessors.of(op.signature(), op.hasTrait(OpFormat.class)));
    InlineAnnotation declaration = new InlineAnnotation(OpDef.class).add("name", "$S", localName);
    if (op.hasTrait(Terminator.class) && op.signature().members(MemberKind.SUCCESSOR).isEmpty()) {
      declaration.add("traits", "$T.class", Terminator.class);
    }
    op.findTrait(OpFormat.class)
        .ifPresent(
            format ->
                declaration.add(
                    "format",
                    "$S",
                    VARIABLE
                        .matcher(format.format())
                        .replaceAll(variable -> constraints.nameOfVariable(variable.group()))));
    List<CodeBlock> checks = new ArrayList<>();
    for (Trait trait : op.traits()) {
      if (trait instanceof OpPredicate check) {
        String region = check.region();
        checks.add(
            region == null
                ? home.predicates.call(check.predicate(), name, "this", localName)
                : home.predicates.call(
                    check.predicate(),
                    ClassName.get(Region.class),
                    accessors.methodOf(region) + "()",
                    region));
      }
    }
    addVerifier(type, Modifier.PROTECTED, checks);
    home.add(type.addAnnotation(declaration.build()));
  }

  private static TypeSpec.Builder abstractClass(ClassName name, String summary, String otherwise) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .addJavadoc(Javadoc.of(summary, otherwise));
  }

  private static void addVerifier(TypeSpec.Builder type, Modifier access, List<CodeBlock> checks) {
    if (!checks.isEmpty()) {
      type.addMethod(
          MethodSpec.methodBuilder("verify")
              .addAnnotation(Override.class)
              .addModifiers(access)
              .addParameter(Verification.class, "check")
              .addCode(CodeBlock.join(checks, ""))
              .build());
    }
  }
}
