package dev.irdl.processor.write;

import static dev.irdl.processor.write.NestedClasses.override;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.CustomDirective;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Writes the expression that makes a definition's syntax. */
record SyntaxWriter(ClassName implementation, NestedClasses nested) {
  CodeBlock forOp(SyntaxModel syntax) {
    if (syntax instanceof SyntaxModel.Format format) {
      return CodeBlock.of("new $T($S$L)", OpFormat.class, format.format(), directives(format));
    }
    SyntaxModel.Methods methods = (SyntaxModel.Methods) syntax;
    return syntax(
        OpSyntax.class,
        methods,
        override("parse")
            .returns(Operation.class)
            .addParameter(OpDefinition.class, "definition")
            .addParameter(OpParser.class, "parser"),
        override("print")
            .addParameter(Operation.class, "subject")
            .addParameter(OpPrinter.class, "printer"));
  }

  CodeBlock forAttr(AttrModel attr) {
    if (attr.syntax() instanceof SyntaxModel.Format format) {
      return CodeBlock.of(
          "new $T(this, signature(),$W$S, $L$L)",
          AttrFormat.class,
          format.format(),
          attr.isTyped(),
          directives(format));
    }
    return syntax(
        AttrSyntax.class,
        (SyntaxModel.Methods) attr.syntax(),
        override("parse").returns(Attribute.class).addParameter(AttrParser.class, "parser"),
        override("print")
            .addParameter(Attribute.class, "subject")
            .addParameter(AttrPrinter.class, "printer"));
  }

  private CodeBlock syntax(
      Class<?> base,
      SyntaxModel.Methods methods,
      MethodSpec.Builder parse,
      MethodSpec.Builder print) {
    CodeBlock arguments =
        CodeBlock.of(methods.parse().getParameters().size() == 1 ? "parser" : "definition, parser");
    parse.addStatement("return $L", SignatureWriter.call(methods.parse(), List.of(arguments)));
    print.addStatement(
        "(($T) subject).$L(printer)", implementation, methods.print().getSimpleName());
    return nested.instantiate(
        nested
            .start("CustomSyntax", ClassName.get(base))
            .addMethod(parse.build())
            .addMethod(print.build()));
  }

  private CodeBlock directives(SyntaxModel.Format format) {
    CodeBlock.Builder code = CodeBlock.builder();
    Map<SyntaxModel.Methods, CodeBlock> written = new HashMap<>();
    for (SyntaxModel.Methods methods : format.directives()) {
      code.add(",$W$L", written.computeIfAbsent(methods, this::directive));
    }
    return code.build();
  }

  private CodeBlock directive(SyntaxModel.Methods methods) {
    String name =
        Names.capitalize(methods.parse().getSimpleName().toString().replaceFirst("^parse", ""));
    return nested.instantiate(
        nested
            .start(name + "Directive", ClassName.get(CustomDirective.class))
            .addMethod(adapter("parse", methods.parse(), AttrParser.class, "parser"))
            .addMethod(adapter("print", methods.print(), AttrPrinter.class, "printer")));
  }

  private static MethodSpec adapter(
      String name, ExecutableElement method, Class<?> given, String first) {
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
    return override(name)
        .addParameter(given, first)
        .addParameter(CustomDirective.Arguments.class, "arguments")
        .addStatement(SignatureWriter.call(method, arguments))
        .build();
  }
}
