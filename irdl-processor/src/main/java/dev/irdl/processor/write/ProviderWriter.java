package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.spi.dialect.ParametricDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/**
 * Writes the subclass of {@code Dialect} that {@code ServiceLoader} finds. It loads definitions
 * lazily.
 *
 * <p>The ops' hidden subclasses are nested in it. javac pays for each file that a processor makes,
 * and resolves its imports again in every round.
 */
final class ProviderWriter {
  private ProviderWriter() {}

  static TypeSpec.Builder write(DialectModel dialect) {
    ClassName name = dialect.name().provider();
    Map<String, CodeBlock> attrs = new LinkedHashMap<>();
    Map<String, CodeBlock> keywords = new TreeMap<>();
    for (AttrModel attr : dialect.attrs()) {
      attrs.put(
          attr.markedName(),
          CodeBlock.of(
              "$T.INSTANCE",
              dialect.name().attrImplementation(attr.element()).nestedClass("Definition")));
      if (!attr.keyword().isEmpty()) {
        keywords.putIfAbsent(
            attr.keyword(),
            CodeBlock.of("$T.entry($S, $S)", Map.class, attr.keyword(), attr.markedName()));
      }
    }
    for (EnumModel each : dialect.enums()) {
      if (!each.name().isEmpty()) {
        attrs.put(
            "#" + each.name(),
            CodeBlock.of(
                "$T.definitionOf($T.ATTRIBUTE)",
                ParametricDefinition.class,
                Names.enumStorage(each.element())));
      }
    }
    MethodSpec constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc(
                "Called by {@code ServiceLoader}. Other code calls {@link $T#dialect}.\n",
                dialect.name().facade())
            .addStatement(
                "super($S,\n$L,\n$L,\n$T.ofEntries($L))",
                dialect.name().prefix(),
                SignatureWriter.strings(dialect.ops().stream().map(OpModel::name).toList()),
                SignatureWriter.strings(List.copyOf(attrs.keySet())),
                Map.class,
                CodeBlock.join(keywords.values(), ",$W"))
            .build();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(Dialect.class)
            .addJavadoc("The definitions of the {@code $L} dialect.\n", dialect.name().prefix())
            .addField(
                FieldSpec.builder(Dialect.class, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", name)
                    .build())
            .addMethod(constructor)
            .addMethod(
                loader(
                    "loadOp",
                    OpDefinition.class,
                    dialect.ops().stream()
                        .map(
                            op ->
                                CodeBlock.of(
                                    "$T.DEFINITION", dialect.name().implementation(op.element())))
                        .toList()))
            .addMethod(loader("loadAttr", ParametricDefinition.class, List.copyOf(attrs.values())));
    addSettings(dialect.settings(), type);
    dialect.ops().forEach(op -> type.addType(new OpWriter(dialect.name(), op).write()));
    dialect.broken().stream()
        .filter(broken -> broken.opName() != null)
        .forEach(broken -> type.addType(StubWriter.opImplementation(broken)));
    return type;
  }

  private static void addSettings(DialectModel.Settings settings, TypeSpec.Builder type) {
    if (!settings.hooks().isEmpty()) {
      TypeName list = ParameterizedTypeName.get(List.class, Object.class);
      type.addType(
              TypeSpec.classBuilder("Hooks")
                  .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                  .addJavadoc("Loads the hooks when they are first asked for.\n")
                  .addField(
                      FieldSpec.builder(list, "ALL", Modifier.STATIC, Modifier.FINAL)
                          .initializer(SignatureWriter.listOf(settings.hooks()))
                          .build())
                  .build())
          .addMethod(
              AttrWriter.hook("hooks", List.class)
                  .returns(list)
                  .addStatement("return Hooks.ALL")
                  .build());
    }
    if (!settings.dependencies().isEmpty()) {
      List<CodeBlock> dialects =
          settings.dependencies().stream()
              .map(facade -> CodeBlock.of("$T.dialect()", facade))
              .toList();
      type.addMethod(
          NestedClasses.override("dependencies")
              .returns(ParameterizedTypeName.get(List.class, Dialect.class))
              .addStatement("return $L", SignatureWriter.listOf(dialects))
              .build());
    }
    if (settings.allowsUndefined()) {
      type.addMethod(
          NestedClasses.override("allowsUndefined")
              .returns(boolean.class)
              .addStatement("return true")
              .build());
    }
  }

  private static MethodSpec loader(String name, Class<?> returned, List<CodeBlock> definitions) {
    MethodSpec.Builder method = AttrWriter.hook(name, returned).addParameter(int.class, "index");
    CodeBlock failure = CodeBlock.of("throw new $T(index)", IndexOutOfBoundsException.class);
    if (definitions.isEmpty()) {
      return method.addStatement(failure).build();
    }
    method.addCode("return switch (index) {\n$>");
    for (int i = 0; i < definitions.size(); i++) {
      method.addStatement("case $L -> $L", i, definitions.get(i));
    }
    return method.addStatement("default -> $L", failure).addCode("$<};\n").build();
  }
}
