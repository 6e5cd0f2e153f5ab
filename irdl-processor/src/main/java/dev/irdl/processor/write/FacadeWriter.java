package dev.irdl.processor.write;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.irdl.attribute.Attribute;
import dev.irdl.builder.IrBuilder;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.FactoryModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Writes the one class through which a dialect's ops, types and attributes are made. It has no
 * state.
 */
final class FacadeWriter {
  private final DialectModel dialect;

  /** By erased signature, so that a hand-written factory takes the place of a generated one. */
  private final Map<String, MethodSpec> methods = new LinkedHashMap<>();

  private FacadeWriter(DialectModel dialect) {
    this.dialect = dialect;
  }

  /** Returns the facade's methods, by name. */
  static List<MethodSpec> methodsOf(DialectModel dialect) {
    FacadeWriter writer = new FacadeWriter(dialect);
    writer.add(
        start("dialect", dialect.element())
            .returns(Dialect.class)
            .addJavadoc("Returns the dialect, for a {@code Context}.\n")
            .addStatement("return $T.INSTANCE", dialect.name().provider()));
    dialect.attrs().forEach(writer::addAttr);
    dialect.ops().forEach(writer::addOp);
    dialect
        .broken()
        .forEach(broken -> StubWriter.factories(dialect.name(), broken).forEach(writer::add));
    dialect.enums().stream().filter(each -> !each.name().isEmpty()).forEach(writer::addEnum);
    Set<String> replaced =
        dialect.factories().stream()
            .filter(FactoryModel::isExclusive)
            .map(FactoryModel::name)
            .collect(Collectors.toSet());
    writer.methods.values().removeIf(method -> replaced.contains(method.name()));
    dialect.factories().forEach(factory -> writer.add(forwarder(dialect, factory)));
    return writer.methods.values().stream().sorted(Comparator.comparing(MethodSpec::name)).toList();
  }

  static TypeSpec.Builder write(DialectModel dialect) {
    return TypeSpec.classBuilder(dialect.name().facade())
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addJavadoc(
            Docs.introduced(
                "Makes the ops, types and attributes of the {@code "
                    + dialect.name().prefix()
                    + "} dialect.",
                dialect.doc()))
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
        .addType(VisitorWriter.write(dialect))
        .addMethods(methodsOf(dialect));
  }

  private static MethodSpec.Builder start(String name, Element about) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC);
    if (about.getAnnotation(Deprecated.class) != null) {
      method.addAnnotation(Deprecated.class);
    }
    return BuilderWriter.isPublic(about) ? method.addModifiers(Modifier.PUBLIC) : method;
  }

  private void add(MethodSpec.Builder builder) {
    MethodSpec method = builder.build();
    methods.put(
        method.name()
            + method.parameters().stream()
                .map(
                    parameter ->
                        parameter.type() instanceof ParameterizedTypeName generic
                            ? generic.rawType()
                            : parameter.type())
                .toList(),
        method);
  }

  private void addAttr(AttrModel attr) {
    String name = Names.attrFactory(attr.element());
    String spelling = "{@code " + attr.spelling(dialect.name()) + "}";
    for (List<MemberModel> given : attr.parameterLists()) {
      add(
          taking(given, name, "Returns an instance of " + spelling + ".", attr)
              .returns(ClassName.get(attr.element()))
              .addStatement(
                  "return $T.$L($L)",
                  dialect.name().attrImplementation(attr.element()),
                  attr.creator(),
                  namesOf(given)));
    }
    if (dialect.hasBuilder(attr)) {
      List<MemberModel> required =
          attr.parameters().stream().filter(each -> !each.canBeOmitted()).toList();
      ClassName builder = dialect.name().builder(attr.element());
      add(
          taking(
                  required,
                  name + "Builder",
                  "Starts " + spelling + ", whose optional parameters can then be set.",
                  attr)
              .returns(builder)
              .addStatement("return new $T($L)", builder, namesOf(required)));
    }
  }

  private static MethodSpec.Builder taking(
      List<MemberModel> given, String name, String sentence, AttrModel attr) {
    MethodSpec.Builder method =
        start(name, attr.element())
            .addParameters(AttrWriter.parameters(given))
            .addJavadoc(Docs.introduced(sentence, attr.doc()))
            .addJavadoc(given.isEmpty() ? "" : "\n");
    given.forEach(
        member -> method.addJavadoc("@param $L $L\n", member.javaName(), Docs.oneLine(member)));
    return method;
  }

  private static String namesOf(List<MemberModel> given) {
    return given.stream().map(MemberModel::javaName).collect(joining(", "));
  }

  private void addEnum(EnumModel model) {
    add(
        start(Names.enumFactory(model.name()), model.element())
            .returns(Attribute.class)
            .addParameter(model.valueType(), "value")
            .addJavadoc(
                Docs.introduced(
                    "Returns an instance of {@code #"
                        + dialect.name().prefix()
                        + "."
                        + model.name()
                        + "}.",
                    model.doc()))
            .addStatement("return $T.ATTRIBUTE.encode(value)", Names.enumStorage(model.element())));
  }

  private void addOp(OpModel op) {
    BuilderWriter builder = new BuilderWriter(dialect.name(), op);
    List<BuilderWriter.Required> required = builder.required();
    List<ParameterSpec> parameters =
        required.stream().map(BuilderWriter.Required::parameter).toList();
    List<CodeBlock> arguments =
        parameters.stream().map(parameter -> CodeBlock.of("$N", parameter)).toList();
    String spelling = "{@code " + dialect.name().prefix() + "." + op.name() + "}";
    add(
        documented(
                start(Names.builderFactory(op.factory()), op.element()),
                "Starts the op " + spelling + ", whose optional members can then be set.",
                op,
                tags(required))
            .returns(op.builder())
            .addParameters(parameters)
            .addStatement("return new $T($L)", op.builder(), CodeBlock.join(arguments, ", ")));

    ParameterSpec place =
        ParameterSpec.builder(IrBuilder.class, builder.argumentName("builder")).build();
    add(inserting(op, spelling, builder, place, parameters, arguments));
    TypeName element = required.isEmpty() ? null : required.get(required.size() - 1).element();
    if (element != null) {
      int last = parameters.size() - 1;
      List<ParameterSpec> spread = new ArrayList<>(parameters);
      List<CodeBlock> gathered = new ArrayList<>(arguments);
      spread.set(
          last,
          ParameterSpec.builder(ArrayTypeName.of(element), parameters.get(last).name()).build());
      gathered.set(last, CodeBlock.of("$T.asList($L)", Arrays.class, arguments.get(last)));
      add(inserting(op, spelling, builder, place, spread, gathered).varargs());
    }
  }

  private static MethodSpec.Builder inserting(
      OpModel op,
      String spelling, BuilderWriter builder, ParameterSpec place,
      List<ParameterSpec> parameters,
      List<CodeBlock> arguments) {
    List<Member> results = op.signature().members(MemberKind.RESULT);
    boolean givesValue =
        results.size() == 1
            && results.get(0).isSingle()
            && op.signature().members(MemberKind.REGION).isEmpty();
    MethodSpec.Builder method = start(Names.opFactory(op.factory()), op.element());
    List<CodeBlock> tags =
        new ArrayList<>(List.of(CodeBlock.of("@param $N where the op goes\n", place)));
    tags.addAll(tags(builder.required()));
CodeBlock call = builder.insertExpression(place).orElse(CodeBlock.of("new $T($L).insert($N)$L", op.builder(), CodeBlock.join(arguments, ", "), place, givesValue ? ".getResult(0)" : ""));
    return documented(
            method,
            "Inserts the op " + spelling + (givesValue ? " and returns its result." : "."),
            op,
            tags)
        .returns(givesValue ? ClassName.get(Value.class) : ClassName.get(op.element()))
        .addParameter(place)
        .addParameters(parameters)
        .addStatement("return $L", call);
  }

  private static MethodSpec.Builder documented(
      MethodSpec.Builder method, String sentence, OpModel op, List<CodeBlock> tags) {
    method.addJavadoc(Docs.introduced(sentence, op.doc())).addJavadoc(tags.isEmpty() ? "" : "\n");
    tags.forEach(method::addJavadoc);
    return method;
  }

  private static List<CodeBlock> tags(List<BuilderWriter.Required> required) {
    List<CodeBlock> tags = new ArrayList<>();
    for (BuilderWriter.Required argument : required) {
      MemberModel member = argument.member();
      String what =
          member.kind() != MemberKind.RESULT
              ? ""
              : argument.parameter().type().isPrimitive()
                  ? "the number of "
                  : member.arity() == Arity.VARIADIC ? "the types of " : "the type of ";
      tags.add(CodeBlock.of("@param $N $L$L\n", argument.parameter(), what, Docs.oneLine(member)));
    }
    return tags;
  }

  /** Returns the facade's method that calls a {@code @Factory} method. */
  static MethodSpec.Builder forwarder(DialectModel dialect, FactoryModel factory) {
    ExecutableElement original = factory.method();
    List<ParameterSpec> parameters = new ArrayList<>();
    for (VariableElement parameter : original.getParameters()) {
      parameters.add(
          ParameterSpec.builder(
                  TypeName.get(parameter.asType()), factory.parameterNames().get(parameters.size()))
              .build());
    }
    MethodSpec.Builder method = start(factory.name(), dialect.element());
    if (original.getAnnotation(Deprecated.class) != null) {
      method.addAnnotation(Deprecated.class);
    }
    if (original.getAnnotation(SafeVarargs.class) != null) {
      method
          .addAnnotation(SafeVarargs.class)
          .addAnnotation(
              AnnotationSpec.builder(SuppressWarnings.class)
                  .addMember("value", "$S", "varargs")
                  .build());
    }
    CodeBlock call =
        SignatureWriter.call(
            original, parameters.stream().map(parameter -> CodeBlock.of("$N", parameter)).toList());
    return method
        .addJavadoc(
            Docs.of(
                factory.doc(),
                "Calls {@code "
                    + requireNonNull(original.getEnclosingElement()).getSimpleName()
                    + "."
                    + original.getSimpleName()
                    + "}."))
        .addTypeVariables(original.getTypeParameters().stream().map(TypeVariableName::get).toList())
        .returns(TypeName.get(original.getReturnType()))
        .addParameters(parameters)
        .varargs(original.isVarArgs())
        .addExceptions(original.getThrownTypes().stream().map(TypeName::get).toList())
        .addStatement(
            original.getReturnType().getKind() == TypeKind.VOID ? "$L" : "return $L", call);
  }
}
