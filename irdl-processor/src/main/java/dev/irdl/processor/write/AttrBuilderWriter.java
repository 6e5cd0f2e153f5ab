package dev.irdl.processor.write;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.MemberModel;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the builder of a type or an attribute that has many optional parameters. */
final class AttrBuilderWriter {
  private AttrBuilderWriter() {}

  static TypeSpec.Builder write(DialectName dialect, AttrModel attr) {
    ClassName name = dialect.builder(attr.element());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.FINAL)
            .addJavadoc(
                Docs.introduced("Builds {@code " + attr.spelling(dialect) + "}.", attr.doc()));
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    for (MemberModel member : attr.parameters()) {
      FieldSpec.Builder field =
          FieldSpec.builder(member.returnType(), member.javaName(), Modifier.PRIVATE);
      if (member.canBeOmitted()) {
        field.initializer(
            member.isOptional()
                ? CodeBlock.of("$T.empty()", Optional.class)
                : requireNonNull(requireNonNull(member.constant()).defaultValue()));
        type.addMethod(setter(name, member));
      } else {
        field.addModifiers(Modifier.FINAL);
        constructor
            .addParameter(member.returnType(), member.javaName())
            .addStatement("this.$1L = $1L", member.javaName());
      }
      type.addField(field.build());
    }
    type.addMethod(constructor.build())
        .addMethod(
            MethodSpec.methodBuilder("build")
                .addModifiers(Modifier.PUBLIC)
                .returns(ClassName.get(attr.element()))
                .addJavadoc("Returns the instance with the parameters that have been set.\n")
                .addStatement(
                    "return $T.$L($L)",
                    dialect.attrImplementation(attr.element()),
                    attr.creator(),
                    attr.parameters().stream().map(MemberModel::javaName).collect(joining(", ")))
                .build());
    return BuilderWriter.isPublic(attr.element()) ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  private static MethodSpec setter(ClassName builder, MemberModel member) {
    String name = member.javaName();
    TypeName value = member.storage().javaType();
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .returns(builder)
        .addParameter(value.isBoxedPrimitive() ? value.unbox() : value, name)
        .addJavadoc(
            Docs.introduced("Sets {@code " + name + "}, in place of what it was.", member.doc()))
        .addStatement(
            "this.$L = $L",
            name,
            member.isOptional() ? CodeBlock.of("$T.of($L)", Optional.class, name) : name)
        .addStatement("return this")
        .build();
  }
}
