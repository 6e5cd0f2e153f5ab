package dev.irdl.importer.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parameter;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.importer.model.Accessor;
import dev.irdl.importer.model.Definition;
import dev.irdl.importer.model.Definition.Behaviour;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Writes the class of an op, a type or an attribute. */
public final class DefinitionWriter {
  private static final Pattern VARIABLE = Pattern.compile("(?<=\\bvar\\(\\$)\\w+");

  private final Definition definition;
  private final Behaviour behaviour;
  private final TypeSpec.Builder type;
  private final ConstraintAnnotations constraints;

  private DefinitionWriter(JavaPackage home, Definition definition) {
    this.definition = definition;
    this.behaviour = definition.behaviour();
    this.type = TypeSpec.classBuilder(definition.name());
    this.constraints = new ConstraintAnnotations(home, definition.name(), type, false);
  }

  public static void write(JavaPackage home, Definition definition) {
    home.add(new DefinitionWriter(home, definition).whole());
  }

  private TypeSpec.Builder whole() {
    type.addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .addJavadoc(Javadoc.of(definition.doc()))
        .addSuperinterfaces(definition.interfaces());
    if (definition.isOp()) {
      type.superclass(Operation.class);
    }
    for (Definition.Constant each : behaviour.constants()) {
      type.addField(
          FieldSpec.builder(each.type(), each.name(), Modifier.STATIC, Modifier.FINAL)
              .initializer(each.value())
              .build());
    }
    definition.members().forEach(member -> type.addMethod(accessor(member)));
    behaviour.inferences().forEach(inference -> type.addMethod(inference(inference)));
    if (!behaviour.effects().isEmpty()) {
      type.addSuperinterface(HasEffects.class).addMethod(effects());
    }
    if (!behaviour.resultNames().isEmpty()) {
      type.addSuperinterface(NamesResults.class).addMethod(resultNames());
    }
    if (!definition.checks().isEmpty()) {
      type.addMethod(
          MethodSpec.methodBuilder("verify")
              .addAnnotation(Override.class)
              .addModifiers(definition.isOp() ? Modifier.PROTECTED : Modifier.PUBLIC)
              .addParameter(Verification.class, "check")
              .addCode(CodeBlock.join(definition.checks(), ""))
              .build());
    }
    return type.addAnnotation(declaration()).addAnnotations(behaviour.annotations());
  }

  private AnnotationSpec declaration() {
    InlineAnnotation declaration =
        definition.isBase()
            ? new InlineAnnotation(OpBase.class)
            : annotation(
                definition.isOp() ? OpDef.class : AttrDef.class, definition.declaration(), "");
    if (!behaviour.traits().isEmpty()) {
      declaration.add("traits", "$L", ConstraintAnnotations.array(behaviour.traits()));
    }
    if (!definition.format().isEmpty()) {
      declaration.add(
          "format",
          "$S",
          VARIABLE
              .matcher(definition.format())
              .replaceAll(variable -> constraints.nameOfVariable(variable.group())));
    }
    return declaration.build();
  }

  private InlineAnnotation annotation(Class<?> kind, List<Setting> settings, String hint) {
    InlineAnnotation annotation = new InlineAnnotation(kind);
    for (Setting setting : settings) {
      CodeBlock code = setting.code();
      annotation.add(
          setting.name(),
          "$L",
          code != null ? code : constraints.classLiterals(setting.rules(), hint + " argument"));
    }
    return annotation;
  }

  private MethodSpec accessor(Accessor member) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(member.method())
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .returns(shaped(member.held(), member.arity()));
    if (!member.summary().isBlank()) {
      method.addJavadoc(Javadoc.of(member.summary()));
    }
    Class<?> role =
        switch (member.kind()) {
          case OPERAND -> Operand.class;
          case RESULT -> Result.class;
          case PROPERTY, ATTRIBUTE -> Property.class;
          case REGION -> RegionDef.class;
          case SUCCESSOR -> SuccessorDef.class;
          case PARAMETER -> Parameter.class;
        };
    if (member.kind().isTyped() || role == Property.class || !member.settings().isEmpty()) {
      method.addAnnotation(annotation(role, member.settings(), member.method()).build());
    }
    return method.addAnnotations(constraints.annotations(member.rule(), member.method())).build();
  }

  private static TypeName shaped(TypeName held, Arity arity) {
    return switch (arity) {
      case SINGLE -> held;
      case OPTIONAL -> ParameterizedTypeName.get(ClassName.get(Optional.class), held.box());
      case VARIADIC -> ParameterizedTypeName.get(ClassName.get(List.class), held.box());
      case NESTED -> shaped(shaped(held, Arity.VARIADIC), Arity.VARIADIC);
    };
  }

  private MethodSpec inference(Definition.Inference inference) {
    Accessor target = inference.target();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("infer" + UniqueNames.upperCamel(target.method()))
            .addAnnotation(
                inference.isDefault()
                    ? new InlineAnnotation(Infer.class)
                        .add("value", "$S", target.method())
                        .add("builderOnly", "true")
                        .build()
                    : AnnotationSpec.builder(Infer.class)
                        .addMember("value", "$S", target.method())
                        .build())
            .addModifiers(Modifier.STATIC)
            .returns(inferred(target))
            .addStatement("return $L", inference.value());
    inference.inputs().forEach(input -> method.addParameter(inferred(input), input.method()));
    return method.build();
  }

  /** Returns the Java type in which an {@code Infer} method sees a member. */
  private static TypeName inferred(Accessor member) {
    return member.kind().isConstant()
        ? shaped(member.held(), member.arity())
        : shaped(
            ClassName.get(Type.class),
            member.arity() == Arity.NESTED ? Arity.VARIADIC : member.arity());
  }

  private MethodSpec effects() {
    TypeName list = ParameterizedTypeName.get(List.class, Effect.class);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("effects")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(list)
            .addStatement("$T effects = new $T<>()", list, ArrayList.class);
    behaviour.effects().forEach(method::addStatement);
    return method.addStatement("return effects").build();
  }

  private MethodSpec resultNames() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("resultName")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(String.class)
            .addParameter(int.class, "index")
            .addStatement("$T result = getResult(index)", Value.class);
    for (Definition.ResultName each : behaviour.resultNames()) {
      String isFirst =
          switch (each.result().arity()) {
            case SINGLE -> "if (result.equals($L()))";
            case OPTIONAL -> "if ($L().filter(result::equals).isPresent())";
            case VARIADIC, NESTED -> "if ($L().stream().limit(1).anyMatch(result::equals))";
          };
      method
          .beginControlFlow(isFirst, each.result().method())
          .addStatement("return $S", each.name())
          .endControlFlow();
    }
    return method.addStatement("return $S", "").build();
  }
}
