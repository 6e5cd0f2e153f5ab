package example.calc;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import example.calc.Tokens.Kind;
import example.calc.Tokens.Token;
import example.calc.dialect.CalcOps;
import example.calc.dialect.RepeatOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Parses a program and builds its IR as it goes, with no syntax tree between.
 *
 * <pre>
 * program   ::= function* body
 * function  ::= 'def' name '(' (name (',' name)*)? ')' '{' body '}'
 * body      ::= statement* 'return' sum
 * statement ::= name '=' sum | 'repeat' sum '{' statement* '}'
 * sum       ::= product (('+' | '-') product)*
 * product   ::= factor ('*' factor)*
 * factor    ::= number | name | name '(' (sum (',' sum)*)? ')' | '(' sum ')' | '-' factor | '~' factor
 * </pre>
 */
final class Frontend {
  private static final int MAX_DEPTH = 200;
  private static final String MAIN = "main";

  private final Tokens tokens;
  private final ModuleOp module = Builtin.moduleBuilder().build();
  private final IrBuilder builder = IrBuilder.atEnd(module.block());
  private final Map<String, FuncOp> functions = new HashMap<>();
  private Map<String, Value> variables = new LinkedHashMap<>();
  private int depth;

  private Frontend(Source source) {
    this.tokens = new Tokens(source);
  }

  /** Returns a module with a function for each {@code def}, and {@code @main} for the rest. */
  static ModuleOp parse(Source source) {
    return new Frontend(source).program();
  }

  private ModuleOp program() {
    while (tokens.accept("def")) {
      function();
    }
    Token start = tokens.peek();
    FuncOp main = Func.func(at(start), MAIN, FunctionType.of(List.of(), List.of(Types.F32)));
    Value result = body(main, List.of());
    Func.returnOp(builder, CalcOps.real(builder, result));
    tokens.expect("");
    return module;
  }

  private void function() {
    Token name = tokens.expect(Kind.NAME, "the name of a function");
    if (name.text().equals(MAIN) || functions.containsKey(name.text())) {
      throw name.error("there is a function '" + name.text() + "' already");
    }
    List<Token> parameters = list(() -> tokens.expect(Kind.NAME, "the name of a parameter"));
    Type number = CalcOps.numberType();
    FunctionType type =
        FunctionType.of(Collections.nCopies(parameters.size(), number), List.of(number));
    FuncOp function = Func.funcBuilder(name.text(), type).visibility("private").insert(at(name));
    tokens.expect("{");
    Func.returnOp(builder, body(function, parameters));
    tokens.expect("}");
    builder.moveToEnd(module.block());
    functions.put(name.text(), function);
  }

  /** Fills a function up to its return, and gives the value to return. */
  private Value body(FuncOp function, List<Token> parameters) {
    Block entry = function.addEntryBlock();
    builder.moveToEnd(entry);
    variables = new LinkedHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      if (variables.put(parameters.get(i).text(), entry.getArgument(i)) != null) {
        throw parameters.get(i).error("there is a parameter of this name already");
      }
    }
    while (!tokens.at("return")) {
      statement("a statement or 'return'");
    }
    Token keyword = tokens.take();
    Value result = sum();
    at(keyword);
    return result;
  }

  private void statement(String expected) {
    if (tokens.at("repeat")) {
      descend();
      loop();
      depth--;
    } else {
      Token name = tokens.expect(Kind.NAME, expected);
      tokens.expect("=");
      variables.put(name.text(), sum());
    }
  }

  // snippet: loop
  private void loop() {
    Token keyword = tokens.take();
    Value count = sum();
    // The loop carries every variable. Those that it never changes are taken out later.
    List<String> names = List.copyOf(variables.keySet());
    RepeatOp loop = CalcOps.repeat(at(keyword), CalcOps.real(builder, count), valuesOf(names));
    builder.moveToEnd(loop.body().getEntry());
    bind(names, loop.body().getEntry().getArguments());
    tokens.expect("{");
    while (!tokens.at("}")) {
      statement("a statement or '}'");
    }
    CalcOps.next(at(tokens.take()), valuesOf(names));
    builder.moveAfter(loop);
    bind(names, loop.results());
  }

  // end snippet

  private List<Value> valuesOf(List<String> names) {
    return names.stream().map(name -> requireNonNull(variables.get(name))).toList();
  }

  private void bind(List<String> names, List<Value> values) {
    variables.clear();
    for (int i = 0; i < names.size(); i++) {
      variables.put(names.get(i), values.get(i));
    }
  }

  private Value sum() {
    Value value = product();
    while (tokens.at("+") || tokens.at("-")) {
      Token sign = tokens.take();
      Value right = product();
      value =
          sign.text().equals("+")
              ? CalcOps.add(at(sign), value, right)
              : CalcOps.sub(at(sign), value, right);
    }
    return value;
  }

  // snippet: product
  private Value product() {
    Value value = factor();
    while (tokens.at("*")) {
      Token star = tokens.take();
      Value right = factor();
      value = CalcOps.mul(at(star), value, right);
    }
    return value;
  }

  /** Returns the builder, set to give the position of a token to the ops that it builds. */
  private IrBuilder at(Token token) {
    builder.setLocation(token.location());
    return builder;
  }

  // end snippet

  private Value factor() {
    descend();
    Token first = tokens.peek();
    Value value;
    if (tokens.accept("(")) {
      value = sum();
      tokens.expect(")");
    } else if (tokens.accept("-")) {
      Value operand = factor();
      value = CalcOps.sub(at(first), constant(0, 0), operand);
    } else if (tokens.accept("~")) {
      Value operand = factor();
      value = CalcOps.conj(at(first), operand);
    } else if (first.kind() == Kind.NUMBER) {
      value = number(tokens.take());
    } else {
      Token name = tokens.expect(Kind.NAME, "a value");
      value = tokens.at("(") ? call(name) : lookUp(name, "variable", variables);
    }
    depth--;
    return value;
  }

  private Value number(Token token) {
    float size = Float.parseFloat(token.text().replace("i", ""));
    if (Float.isInfinite(size)) {
      throw token.error("this number is too large for 32 bits");
    }
    at(token);
    return token.text().endsWith("i") ? constant(0, size) : constant(size, 0);
  }

  private Value constant(float re, float im) {
    return CalcOps.constant(builder, CalcOps.complexAttr(re, im));
  }

  private Value call(Token name) {
    FuncOp function = lookUp(name, "function", functions);
    List<Value> arguments = list(this::sum);
    int wanted = function.functionType().inputs().size();
    if (arguments.size() != wanted) {
      throw name.error(
              "'"
                  + name.text()
                  + "' is given "
                  + arguments.size()
                  + " arguments, but takes "
                  + wanted)
          .withNote(function.getLocation(), "it is defined here");
    }
    return Func.call(at(name), function, arguments).getResult(0);
  }

  private static <T> T lookUp(Token name, String kind, Map<String, T> known) {
    T found = known.get(name.text());
    if (found == null) {
      throw name.error(
          "unknown "
              + kind
              + " '"
              + name.text()
              + "'"
              + Spelling.suggestion(name.text(), known.keySet()));
    }
    return found;
  }

  private <T> List<T> list(Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    tokens.expect("(");
    if (!tokens.at(")")) {
      do {
        elements.add(element.get());
      } while (tokens.accept(","));
    }
    tokens.expect(")");
    return elements;
  }

  private void descend() {
    if (++depth > MAX_DEPTH) {
      throw tokens.peek().error("this is nested more than " + MAX_DEPTH + " deep");
    }
  }
}
