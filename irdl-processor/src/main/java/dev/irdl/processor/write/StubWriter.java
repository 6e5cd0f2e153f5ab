package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.BrokenDefinition;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.Names;
import dev.irdl.spi.dialect.ParametricDefinition;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes stand-ins for the API of a definition that has mistakes. They accept any arguments, so
 * that the mistake is the only error. Compilation fails, so they never run.
 */
final class StubWriter {
  private StubWriter() {}

  /** Returns the hidden subclass of an op, which other ops may name as their terminator. */
  static TypeSpec opImplementation(BrokenDefinition op) {
    return TypeSpec.classBuilder(Names.implementation(op.element()))
        .addModifiers(Modifier.STATIC)
        .addField(OpDefinition.class, "DEFINITION", Modifier.STATIC)
        .build();
  }

  /** Returns the builder of an op, or the hidden subclass of a type or an attribute. */
  static TypeSpec.Builder topLevelClass(DialectName dialect, BrokenDefinition broken) {
    if (broken.opName() == null) {
      TypeSpec definition =
          TypeSpec.classBuilder("Definition")
              .addModifiers(Modifier.STATIC)
              .addField(ParametricDefinition.class, "INSTANCE", Modifier.STATIC)
              .build();
      return TypeSpec.classBuilder(Names.implementation(broken.element()))
          .addType(definition)
          .addMethod(method("create", broken.type()).addModifiers(Modifier.STATIC).build());
    }
    ClassName name = dialect.builder(broken.element());
    TypeSpec.Builder builder =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(
                ParameterizedTypeName.get(ClassName.get(OpBuilder.class), broken.type(), name))
            .addMethod(MethodSpec.constructorBuilder().addStatement("super(null, null)").build());
    for (String accessor : broken.accessors()) {
      builder.addMethod(method(accessor, name).build());
      if (!broken.accessors().contains(accessor + "Type")) {
        builder.addMethod(method(accessor + "Type", name).build());
      }
    }
    return builder;
  }

  /** Returns the methods for the facade. */
  static List<MethodSpec.Builder> factories(DialectName dialect, BrokenDefinition broken) {
    String op = broken.opName();
    List<MethodSpec.Builder> methods =
        op == null
            ? List.of(method(Names.attrFactory(broken.element()), broken.type()))
            : List.of(
                method(
                    Names.opFactory(op),
                    broken.givesValue() ? ClassName.get(Value.class) : broken.type()),
                method(Names.builderFactory(op), dialect.builder(broken.element())));
    methods.forEach(method -> method.addModifiers(Modifier.STATIC));
    return methods;
  }

  private static MethodSpec.Builder method(String name, ClassName returned) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .returns(returned)
        .addParameter(Object[].class, "arguments")
        .varargs()
        .addStatement("throw new $T()", UnsupportedOperationException.class);
  }
}
