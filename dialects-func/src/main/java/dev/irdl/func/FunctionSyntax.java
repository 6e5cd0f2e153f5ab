package dev.irdl.func;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.symbol.Symbol;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The text of a function: {@code private @name(%x: i32 {a.b}) -> i32 attributes {...} {...}}. */
final class FunctionSyntax {
  /** What the signature states, and so the dictionary after it may not. */
  private static final List<String> STATED =
      List.of(Symbol.VISIBILITY, Symbol.NAME, FuncOp.FUNCTION_TYPE);

  private FunctionSyntax() {}

  /** The parameters or the results, as they are read. */
  private static final class Side {
    final List<Type> types = new ArrayList<>();
    final List<DictionaryAttr> attributes = new ArrayList<>();

    Side add(Type type, DictionaryAttr dictionary) {
      types.add(type);
      attributes.add(dictionary);
      return this;
    }

    DictionaryAttr addAttributesTo(DictionaryAttr others, String name) {
      if (Collections.frequency(attributes, DictionaryAttr.EMPTY) == attributes.size()) {
        return others;
      }
      if (others.get(name).isPresent()) {
        throw new InvalidIrException("'" + name + "' repeats what the signature states");
      }
      return others.with(name, ArrayAttr.of(attributes));
    }
  }

  static FuncOp parse(OpParser parser) {
    boolean hasVisibility = parser.at("private") || parser.at("public") || parser.at("nested");
    String visibility = hasVisibility ? parser.keyword() : null;
    StringAttr name = parser.symbolName();
    List<Argument> named = new ArrayList<>();
    Side inputs = new Side();
    parser.list("(", ")", () -> parseParameter(parser, inputs, named));
    Side results = parseResults(parser);
    DictionaryAttr attributes = parseAttributes(parser);
    attributes = inputs.addAttributesTo(attributes, FuncOp.ARGUMENT_ATTRIBUTES);
    attributes = results.addAttributesTo(attributes, FuncOp.RESULT_ATTRIBUTES);

    var function = Func.funcBuilder(name.value(), FunctionType.of(inputs.types, results.types));
    if (visibility != null) {
      function.visibility(visibility);
    }
    if (parser.at("{")) {
      int start = parser.position();
      Region body = parser.region(named);
      if (body.isEmpty()) {
        throw parser.error(start, "a function's body cannot be empty; a declaration has no braces");
      }
      function.body(body);
    }
    FuncOp op = function.withAttributes(attributes).build();
    op.setAttribute(Symbol.NAME, name); // Its bytes need not be UTF-8.
    return op;
  }

  private static Side parseParameter(OpParser parser, Side inputs, List<Argument> named) {
    boolean hasName = parser.peek() == TokenKind.VALUE;
    if (!inputs.types.isEmpty() && hasName == named.isEmpty()) {
      throw parser.error("either every parameter has a name, or none does");
    }
    if (hasName) {
      Argument argument = parser.typedArgument();
      named.add(argument);
      return inputs.add(argument.type(), argument.attributes());
    }
    inputs.add(parser.type(), parser.optionalAttributes());
    parser.optionalLocation(); // With no value to hold it, it is dropped.
    return inputs;
  }

  private static Side parseResults(OpParser parser) {
    Side results = new Side();
    if (!parser.accept("->")) {
      return results;
    }
    if (!parser.at("(")) {
      return results.add(parser.type(), DictionaryAttr.EMPTY);
    }
    parser.list("(", ")", () -> results.add(parser.type(), parser.optionalAttributes()));
    return results;
  }

  private static DictionaryAttr parseAttributes(OpParser parser) {
    int start = parser.position();
    DictionaryAttr attributes = parser.optionalAttributesWithKeyword();
    for (String name : STATED) {
      if (attributes.get(name).isPresent()) {
        throw parser.error(
            start, "'" + name + "' belongs in the signature, not among the attributes");
      }
    }
    return attributes;
  }

  static void print(FuncOp function, OpPrinter printer) {
    printer.print(' ');
    function.visibility().ifPresent(word -> printer.print(word).print(' '));
    printer.symbolName(Symbol.nameOf(function).orElseThrow());
    printParameters(function, printer);
    printResults(function, printer);
    printer.attributesWithKeywordOf(
        function,
        Symbol.VISIBILITY,
        Symbol.NAME,
        FuncOp.FUNCTION_TYPE,
        FuncOp.ARGUMENT_ATTRIBUTES,
        FuncOp.RESULT_ATTRIBUTES);
    if (!function.isDeclaration()) {
      printer.print(' ').regionWithoutArguments(function.body());
    }
  }

  private static void printParameters(FuncOp function, OpPrinter printer) {
    List<Type> types = function.functionType().inputs();
    List<DictionaryAttr> attributes = orEmpty(function.argumentAttributes(), types);
    if (function.isDeclaration()) {
      printTypes(types, attributes, printer);
      return;
    }
    Block entry = function.body().getEntry();
    printer.print('(');
    for (int i = 0; i < types.size(); i++) {
      printer.print(i == 0 ? "" : ", ").argument(entry.getArgument(i), attributes.get(i));
    }
    printer.print(')');
  }

  private static void printResults(FuncOp function, OpPrinter printer) {
    List<Type> types = function.functionType().results();
    List<DictionaryAttr> attributes = orEmpty(function.resultAttributes(), types);
    if (types.size() > 1 || (types.size() == 1 && !attributes.get(0).isEmpty())) {
      printTypes(types, attributes, printer.print(" -> "));
    } else {
      printer.optionalArrowTypes(types);
    }
  }

  private static void printTypes(
      List<Type> types, List<DictionaryAttr> attributes, OpPrinter printer) {
    printer.print('(');
    for (int i = 0; i < types.size(); i++) {
      printer.print(i == 0 ? "" : ", ").print(types.get(i)).optionalAttributes(attributes.get(i));
    }
    printer.print(')');
  }

  private static List<DictionaryAttr> orEmpty(
      Optional<List<DictionaryAttr>> stated, List<Type> types) {
    return stated.orElse(Collections.nCopies(types.size(), DictionaryAttr.EMPTY));
  }
}
