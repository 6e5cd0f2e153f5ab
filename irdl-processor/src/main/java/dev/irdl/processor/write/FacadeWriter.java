package dev.irdl.processor.write;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.irdl.builder.IrBuilder;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.FactoryModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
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

  static TypeSpec.Builder write(DialectModel dialect) {
    FacadeWriter writer = new FacadeWriter(dialect);
    writer.add(
        start("dialect", dialect.element())
            .returns(Dialect.class)
            .addJavadoc("Returns the dialect, for a {@code Context}.\n")
            .addStatement("return $T.INSTANCE", dialect.name().provider()));
    dialect.attrs().forEach(writer::addAttr);
    dialect.ops().forEach(writer::addOp);
    dialect.factories().forEach(writer::addFactory);
    return TypeSpec.classBuilder(dialect.name().facade())
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addJavadoc(
            Docs.introduced(
                "Makes the ops, types and attributes of the {@code "
                    + dialect.name().prefix()
                    + "} dialect.",
                dialect.doc()))
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
        .addMethods(
            writer.methods.values().stream()
                .sorted(Comparator.comparing(MethodSpec::name))
                .toList());
  }

  private static MethodSpec.Builder start(String name, Element about) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC);
    return BuilderWriter.isPublic(about) ? method.addModifiers(Modifier.PUBLIC) : method;
  }

  private void add(MethodSpec.Builder builder) {
    MethodSpec method = builder.build();
    methods.put(
        method.name()
            + method.parameters().stream()
                .map(parameter -> parameter.type().toString().replaceAll("<.*>", ""))
                .toList(),
        method);
  }

  private void addAttr(AttrModel attr) {
    String name =
        Names.method(
            Names.decapitalize(attr.element().getSimpleName().toString()),
            attr.isType() ? "Type" : "Attr");
    String spelling =
        attr.keyword().isEmpty()
            ? attr.markedName().charAt(0) + dialect.name().prefix() + "." + attr.name()
            : attr.keyword();
    for (List<MemberModel> given :
        List.of(
            attr.parameters(),
            attr.parameters().stream().filter(member -> !member.canBeOmitted()).toList())) {
      MethodSpec.Builder method =
          start(name, attr.element())
              .returns(ClassName.get(attr.element()))
              .addParameters(AttrWriter.parameters(given))
              .addJavadoc(Docs.introduced("Returns a {@code " + spelling + "}.", attr.doc()))
              .addJavadoc(given.isEmpty() ? "" : "\n");
      given.forEach(
          member -> method.addJavadoc("@param $L $L\n", member.javaName(), Docs.oneLine(member)));
      add(
          method.addStatement(
              "return $T.create($L)",
              Names.implementation(attr.element()),
              given.stream().map(MemberModel::javaName).collect(joining(", "))));
    }
  }

  private void addOp(OpModel op) {
    BuilderWriter builder = new BuilderWriter(dialect.name(), op);
    List<BuilderWriter.Required> required = builder.required();
    List<ParameterSpec> parameters =
        required.stream().map(BuilderWriter.Required::parameter).toList();
    List<CodeBlock> arguments =
        parameters.stream().map(parameter -> CodeBlock.of("$N", parameter)).toList();
    String base = Names.camelCase(op.name());
    String spelling = "{@code " + dialect.name().prefix() + "." + op.name() + "}";
    add(
        documented(
                start(base + "Builder", op.element()),
                "Starts a " + spelling + ", whose optional members can then be set.",
                op,
                required)
            .returns(op.builder())
            .addParameters(parameters)
            .addStatement("return new $T($L)", op.builder(), CodeBlock.join(arguments, ", ")));

    ParameterSpec place =
        ParameterSpec.builder(IrBuilder.class, builder.names.newName("builder")).build();
    add(inserting(op, spelling, required, place, parameters, arguments));
    TypeName element = required.isEmpty() ? null : required.get(required.size() - 1).element();
    if (element != null) {
      int last = parameters.size() - 1;
      List<ParameterSpec> spread = new ArrayList<>(parameters);
      List<CodeBlock> gathered = new ArrayList<>(arguments);
      spread.set(
          last,
          ParameterSpec.builder(ArrayTypeName.of(element), parameters.get(last).name()).build());
      gathered.set(last, SignatureWriter.listOf(List.of(arguments.get(last))));
      add(inserting(op, spelling, required, place, spread, gathered).varargs());
    }
  }

  private static MethodSpec.Builder inserting(
      OpModel op,
      String spelling,
      List<BuilderWriter.Required> required,
      ParameterSpec place,
      List<ParameterSpec> parameters,
      List<CodeBlock> arguments) {
    List<Member> results = op.signature().members(MemberKind.RESULT);
    boolean givesValue =
        results.size() == 1
            && results.get(0).isSingle()
            && op.signature().members(MemberKind.REGION).isEmpty();
    MethodSpec.Builder method = start(Names.method(Names.camelCase(op.name()), "Op"), op.element());
    return documented(
            method,
            "Inserts a " + spelling + (givesValue ? " and returns its result." : "."),
            op,
            required)
        .returns(givesValue ? ClassName.get(Value.class) : ClassName.get(op.element()))
        .addParameter(place)
        .addParameters(parameters)
        .addStatement(
            "return new $T($L).insert($N)$L",
            op.builder(),
            CodeBlock.join(arguments, ", "),
            place,
            givesValue ? ".getResult(0)" : "");
  }

  private static MethodSpec.Builder documented(
      MethodSpec.Builder method,
      String sentence,
      OpModel op,
      List<BuilderWriter.Required> required) {
    method
        .addJavadoc(Docs.introduced(sentence, op.doc()))
        .addJavadoc(required.isEmpty() ? "" : "\n");
    required.forEach(
        argument ->
            method.addJavadoc(
                "@param $N $L\n", argument.parameter(), Docs.oneLine(argument.member())));
    return method;
  }

  private void addFactory(FactoryModel factory) {
    ExecutableElement original = factory.method();
    List<ParameterSpec> parameters =
        original.getParameters().stream()
            .map(
                parameter ->
                    ParameterSpec.builder(
                            TypeName.get(parameter.asType()), parameter.getSimpleName().toString())
                        .build())
            .toList();
    CodeBlock call =
        SignatureWriter.call(
            original, parameters.stream().map(parameter -> CodeBlock.of("$N", parameter)).toList());
    add(
        start(factory.name(), dialect.element())
            .addJavadoc(
                Docs.of(
                    factory.doc(),
                    "Calls {@code "
                        + requireNonNull(original.getEnclosingElement()).getSimpleName()
                        + "."
                        + original.getSimpleName()
                        + "}."))
            .addTypeVariables(
                original.getTypeParameters().stream().map(TypeVariableName::get).toList())
            .returns(TypeName.get(original.getReturnType()))
            .addParameters(parameters)
            .varargs(original.isVarArgs())
            .addExceptions(original.getThrownTypes().stream().map(TypeName::get).toList())
            .addStatement(
                original.getReturnType().getKind() == TypeKind.VOID ? "$L" : "return $L", call));
  }
}
