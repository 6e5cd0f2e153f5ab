package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OpSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.format.AttrFormat;
import dev.irdl.format.CustomDirective;
import dev.irdl.format.OpFormat;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.AttrSyntax;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Writes the expression that makes a definition's syntax. */
final class SyntaxWriter {
  private SyntaxWriter() {}

  static CodeBlock forOp(SyntaxModel syntax, ClassName implementation) {
    if (syntax instanceof SyntaxModel.Format format) {
      return CodeBlock.of("new $T($S$L)", OpFormat.class, format.format(), directives(format));
    }
    SyntaxModel.Methods methods = (SyntaxModel.Methods) syntax;
    List<CodeBlock> arguments =
        List.of(
            CodeBlock.of(
                methods.parse().getParameters().size() == 1 ? "parser" : "definition, parser"));
    MethodSpec.Builder parse =
        override("parse")
            .returns(Operation.class)
            .addParameter(OpDefinition.class, "definition")
            .addParameter(OpParser.class, "parser");
    MethodSpec.Builder print =
        override("print")
            .addParameter(Operation.class, "op")
            .addParameter(OpPrinter.class, "printer");
    return anonymous(
        OpSyntax.class,
        parse,
        SignatureWriter.call(methods.parse(), arguments),
        print,
        CodeBlock.of("(($T) op).$L(printer)", implementation, methods.print().getSimpleName()));
  }

  static CodeBlock forAttr(AttrModel attr) {
    if (attr.syntax() instanceof SyntaxModel.Format format) {
      return CodeBlock.of(
          "new $T(this, signature(), $S, $L$L)",
          AttrFormat.class,
          format.format(),
          attr.isTyped(),
          directives(format));
    }
    SyntaxModel.Methods methods = (SyntaxModel.Methods) attr.syntax();
    MethodSpec.Builder parse =
        override("parse").returns(Attribute.class).addParameter(AttrParser.class, "parser");
    MethodSpec.Builder print =
        override("print")
            .addParameter(Attribute.class, "attribute")
            .addParameter(AttrPrinter.class, "printer");
    return anonymous(
        AttrSyntax.class,
        parse,
        SignatureWriter.call(methods.parse(), List.of(CodeBlock.of("parser"))),
        print,
        CodeBlock.of(
            "(($T) attribute).$L(printer)",
            Names.implementation(attr.element()),
            methods.print().getSimpleName()));
  }

  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  private static CodeBlock anonymous(
      Class<?> base,
      MethodSpec.Builder parse,
      CodeBlock parsed,
      MethodSpec.Builder print,
      CodeBlock printed) {
    return CodeBlock.of(
        "$L",
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(base)
            .addMethod(parse.addStatement("return $L", parsed).build())
            .addMethod(print.addStatement(printed).build())
            .build());
  }

  private static CodeBlock directives(SyntaxModel.Format format) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (SyntaxModel.Methods methods : format.directives()) {
      code.add(
          ",\nnew $T($Z$L,$W$L)",
          CustomDirective.class,
          adapter(methods.parse(), "parser", AttrParser.class),
          adapter(methods.print(), "printer", AttrPrinter.class));
    }
    return code.build();
  }

  private static CodeBlock adapter(ExecutableElement method, String first, Class<?> given) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      TypeName type = TypeName.get(parameter.asType()).box();
      if (!arguments.isEmpty()) {
        arguments.add(CodeBlock.of("arguments.<$T>get($L)", type, arguments.size() - 1));
      } else {
        arguments.add(
            type.equals(ClassName.get(given))
                ? CodeBlock.of(first)
                : CodeBlock.of("($T) $L", type, first));
      }
    }
    return CodeBlock.of("($L, arguments) -> $L", first, SignatureWriter.call(method, arguments));
  }
}
