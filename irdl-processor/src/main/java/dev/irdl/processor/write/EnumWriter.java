package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.Names;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class through which the generated code of any dialect stores an enum. */
final class EnumWriter {
  private EnumWriter() {}

  static TypeSpec.Builder write(EnumModel model, @Nullable DialectName dialect) {
    ClassName name = Names.enumStorage(model.element());
    ClassName declared = ClassName.get(model.element());
    TypeName storage = ParameterizedTypeName.get(ClassName.get(Storage.class), model.valueType());
    List<CodeBlock> entries =
        model.cases().stream()
            .sorted(Comparator.comparing(EnumModel.Constant::javaName))
            .map(
                each ->
                    CodeBlock.of(
                        "\nnew $T<>($T.$L, $S, $L)",
                        EnumStorage.Entry.class,
                        declared,
                        each.javaName(),
                        each.keyword(),
                        number(model, each)))
            .toList();
    CodeBlock.Builder cases =
        CodeBlock.builder()
            .add(
                "$T.<$T>of($L, $T.of($>$>$L$<$<))",
                EnumStorage.class,
                declared,
                model.width(),
                List.class,
                CodeBlock.join(entries, ","));
    EnumModel.Flags flags = model.flags();
    if (flags != null) {
      cases.add(".flags($S, $S, $S)", flags.separator(), flags.none(), flags.all());
      for (EnumModel.Group group : flags.groups()) {
        cases.add("$Z.withGroup($S, $T.$L)", group.keyword(), declared, group.javaName());
      }
    }
    cases.add(model.isQuoted() ? ".quoted()" : "");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.FINAL)
            .addJavadoc("How {@link $T} is stored in the IR.\n", declared)
            .addField(
                constant(storage, "CASES")
                    .addJavadoc("Stores it as an integer, which formats write as its keyword.\n")
                    .initializer(cases.build())
                    .build())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    if (dialect != null && !model.name().isEmpty()) {
      String fullName = dialect.prefix() + "." + model.name();
      ClassName definition = name.nestedClass("Definition");
      CodeBlock declare =
          CodeBlock.builder()
              .addStatement(
                  "return $T.builder().add($T.of($T.PARAMETER, $S).storage(CASES)).build()",
                  Signature.class,
                  Member.class,
                  MemberKind.class,
                  "value")
              .build();
      TypeSpec.Builder definitionClass =
          AttrWriter.definitionClass(
              definition,
              CodeBlock.of(
                  "$S, false, $S, $L", fullName, "", SignatureWriter.strings(List.of("value"))),
              declare);
      if (!model.format().isEmpty()) {
        definitionClass.addMethod(
            MethodSpec.methodBuilder("declareSyntax")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(AttrSyntax.class)
                .addStatement(
                    "return new $T(this, signature(), $S, false)", AttrFormat.class, model.format())
                .build());
      }
      type.addField(
              constant(storage, "ATTRIBUTE")
                  .addJavadoc("Stores it as a {@code #$L}.\n", fullName)
                  .initializer("$T.wrapped($T.INSTANCE, CASES)", Storages.class, definition)
                  .build())
          .addType(definitionClass.build());
    }
    return BuilderWriter.isPublic(model.element()) ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  private static CodeBlock number(EnumModel model, EnumModel.Constant constant) {
    return constant.isStated()
        ? CodeBlock.of("$LL", constant.number())
        : CodeBlock.of(
            "$L$T.$L.ordinal()",
            model.flags() == null ? "" : "1L << ",
            ClassName.get(model.element()),
            constant.javaName());
  }

  private static FieldSpec.Builder constant(TypeName type, String name) {
    return FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
  }
}
