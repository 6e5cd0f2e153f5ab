package dev.irdl.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.attribute.Attribute;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the hidden subclass of a type or an attribute. Its static state lives in nested classes,
 * so that the user's class can make instances while it is itself being initialised.
 */
final class AttrWriter {
  private static final TypeName PARAMETERS = ParameterizedTypeName.get(List.class, Attribute.class);

  private final AttrModel attr;
  private final String fullName;
  private final boolean hasPureSyntax;
  private final ClassName name;
  private final ClassName definition;
  private final SignatureWriter members;
  private final NestedClasses nested;

  AttrWriter(DialectName dialect, AttrModel attr) {
    this.attr = attr;
    this.hasPureSyntax = dialect.hasPureSyntax();
    this.fullName = dialect.prefix() + "." + attr.name();
    this.name = dialect.attrImplementation(attr.element());
    this.definition = name.nestedClass("Definition");
    this.members = new SignatureWriter(attr.parameters(), name.nestedClass("Stored"));
    this.nested = new NestedClasses(name);
  }

  static List<ParameterSpec> parameters(List<MemberModel> members) {
    return members.stream()
        .map(member -> ParameterSpec.builder(member.returnType(), member.javaName()).build())
        .toList();
  }

  TypeSpec.Builder write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.FINAL)
            .superclass(attr.element().asType())
            .addJavadoc("Implements {@code $L}.\n", fullName)
            .addField(PARAMETERS, "parameters", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(PARAMETERS, "parameters")
                    .addStatement("this.parameters = parameters")
                    .build());
    CodeBlock all =
        attr.isRecursive()
            ? CodeBlock.of("$T.unfold(this)", ParametricDefinition.class)
            : CodeBlock.of("parameters");
    attr.parameterLists().forEach(given -> type.addMethod(factory(given)));
    for (MemberModel member : attr.parameters()) {
      CodeBlock stored = CodeBlock.of("$L.get($L)", all, attr.parameters().indexOf(member));
      type.addMethod(
          OpWriter.implement(member.method())
              .returns(member.returnType())
              .addStatement("return $L", members.decode(member, stored))
              .build());
    }
    type.addMethod(
            NestedClasses.override("getDefinition")
                .returns(AttrDefinition.class)
                .addStatement("return $T.INSTANCE", definition)
                .build())
        .addMethod(
            NestedClasses.override("getParameters")
                .returns(PARAMETERS)
                .addStatement("return parameters")
                .build())
        .addMethod(
            NestedClasses.override("toString")
                .returns(String.class)
                .addStatement("return $T.standard().print(this)", IrPrinter.class)
                .build())
        .addType(definitionClass())
        .addTypes(nested.all());
    return attr.parameters().isEmpty()
        ? type
        : type.addType(
            TypeSpec.classBuilder("Stored")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addFields(members.storageFields())
                .build());
  }

  private MethodSpec factory(List<MemberModel> given) {
    List<CodeBlock> encoded = new ArrayList<>();
    for (MemberModel member : attr.parameters()) {
      CodeBlock defaultValue = requireNonNull(member.constant()).defaultValue();
      encoded.add(
          given.contains(member)
              ? members.encode(member, member.javaName(), member.isOptional())
              : defaultValue != null
                  ? members.encode(member, defaultValue, false)
                  : CodeBlock.of("$T.VALUE", AbsentAttr.class));
    }
    ClassName declared = ClassName.get(attr.element());
    return MethodSpec.methodBuilder(attr.creator())
        .addModifiers(Modifier.STATIC)
        .returns(declared)
        .addParameters(parameters(given))
        .addJavadoc("Returns the checked and interned instance with these parameters.\n")
        .addStatement(
            "return ($T) $T.INSTANCE.get($L)",
            declared,
            definition,
            SignatureWriter.listOf(encoded))
        .build();
  }

  private TypeSpec definitionClass() {
    CodeBlock declare =
        CodeBlock.builder()
            .add(members.declare(attr.variables(), List.of()))
            .addStatement("return members.build()")
            .build();
    TypeSpec.Builder type =
        definitionClass(
                definition,
                CodeBlock.of(
                    "$S, $L, $S, $L",
                    fullName,
                    attr.isType(),
                    attr.keyword(),
                    SignatureWriter.strings(
                        attr.parameters().stream().map(MemberModel::name).toList())),
                declare)
            .addMethod(
                hook("declareSyntax", AttrSyntax.class)
                    .addStatement("return $L", new SyntaxWriter(name, nested).forAttr(attr))
                    .build())
            .addMethod(
                hook("instantiate", Attribute.class)
                    .addParameter(PARAMETERS, "parameters")
                    .addStatement("return new $T(parameters)", name)
                    .build());
    if (hasPureSyntax) {
      type.addMethod(
          NestedClasses.override("hasPureSyntax")
              .returns(boolean.class)
              .addStatement("return true")
              .build());
    }
    return type.build();
  }

  /** Starts a subclass of {@code ParametricDefinition} that has one instance. */
  static TypeSpec.Builder definitionClass(ClassName name, CodeBlock arguments, CodeBlock declare) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.STATIC, Modifier.FINAL)
        .superclass(ParametricDefinition.class)
        .addField(
            FieldSpec.builder(
                    ParametricDefinition.class, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                .initializer("new $T()", name)
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement("super($L)", arguments)
                .build())
        .addMethod(hook("declare", Signature.class).addCode(declare).build());
  }

  static MethodSpec.Builder hook(String name, Class<?> returned) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(returned);
  }
}
