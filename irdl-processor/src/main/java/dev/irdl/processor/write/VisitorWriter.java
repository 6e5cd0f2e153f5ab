package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.OpModel;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the interface, nested in the facade, that has a method for each of a dialect's ops. */
final class VisitorWriter {
  private static final TypeVariableName RESULT = TypeVariableName.get("R");

  private VisitorWriter() {}

  static TypeSpec write(DialectModel dialect) {
    String prefix = dialect.name().prefix();
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(
                dialect.name().facade().simpleName().equals("Visitor") ? "OpVisitor" : "Visitor")
            .addTypeVariable(RESULT)
            .addJavadoc(
                "Has a method for each op of the {@code $L} dialect, so that a class which lacks one\ndoes not compile.\n\n@param <R> what the methods return\n",
                prefix);
    if (dialect.ops().stream().allMatch(op -> BuilderWriter.isPublic(op.element()))) {
      type.addModifiers(Modifier.PUBLIC);
    }
    MethodSpec.Builder dispatch =
        method("visit", ClassName.get(Operation.class), Modifier.DEFAULT)
            .addJavadoc("Calls the method for an op.\n")
            .addCode("return switch (dialect().indexOf(op.getDefinition())) {\n$>");
    for (int i = 0; i < dialect.ops().size(); i++) {
      OpModel op = dialect.ops().get(i);
      MethodSpec visit =
          visit(op.element()).addJavadoc("Visits {@code $L.$L}.\n", prefix, op.name()).build();
      type.addMethod(visit);
      dispatch.addStatement("case $L -> $N(($T) op)", i, visit, op.element());
    }
    // A user's visitor must not draw errors of its own for an op that has a mistake.
    dialect.broken().stream()
        .filter(broken -> broken.opName() != null)
        .forEach(
            op ->
                type.addMethod(
                    method("visit" + op.element().getSimpleName(), op.type(), Modifier.ABSTRACT)
                        .build()));
    dispatch.addStatement("default -> otherwise(op)").addCode("$<};\n");
    return type.addMethod(dispatch.build())
        .addMethod(
            method("otherwise", ClassName.get(Operation.class), Modifier.DEFAULT)
                .addJavadoc(
                    "Visits an op that this dialect does not define. By default that is an error.\n")
                .addStatement("throw op.error($S)", "is not an op of the dialect '" + prefix + "'")
                .build())
        .build();
  }

  private static MethodSpec.Builder visit(TypeElement op) {
    MethodSpec.Builder method =
        method("visit" + op.getSimpleName(), ClassName.get(op), Modifier.ABSTRACT);
    return op.getAnnotation(Deprecated.class) == null
        ? method
        : method.addAnnotation(Deprecated.class);
  }

  private static MethodSpec.Builder method(String name, ClassName op, Modifier kind) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC, kind)
        .returns(RESULT)
        .addParameter(op, "op");
  }
}
