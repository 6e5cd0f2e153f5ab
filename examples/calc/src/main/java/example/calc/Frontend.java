package example.calc;

import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.LoopScope;
import dev.irdl.builder.Variable;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.diagnostic.Source;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.scf.IfScope;
import dev.irdl.scf.Scf;
import dev.irdl.scf.WhileScope;
import example.calc.Tokens.Kind;
import example.calc.Tokens.Token;
import example.calc.dialect.CalcOps;
import java.util.List;

/**
 * Parses a program and builds its IR as it goes, with no syntax tree between.
 *
 * <pre>
 * program    ::= ('extern' name parameters | 'def' name parameters block)*
 * parameters ::= '(' (parameter (',' parameter)*)? ')'
 * parameter  ::= name ('[' ']')?
 * block      ::= '{' statement* '}'
 * statement  ::= 'var' name '=' sum | name ('[' sum ']')? '=' sum | name arguments
 *              | if | 'while' condition block | 'break' | 'continue' | 'return' sum
 * if         ::= 'if' condition block ('else' (if | block))?
 * </pre>
 *
 * {@link Expressions} has the other rules.
 */
final class Frontend {
  private record Parameter(Token name, Type type) {}

  private final IrBuilder builder = new IrBuilder();
  private final Names<FuncOp> functions = new Names<>("function");
  private final Names<Variable> variables = new Names<>("variable");
  private final Tokens tokens;
  private final Expressions expressions;

  private Frontend(Source source) {
    this.tokens = new Tokens(source);
    this.expressions = new Expressions(tokens, builder, functions, variables);
  }

  /** Returns a module with a function for each {@code def} and {@code extern}. */
  static ModuleOp parse(Source source) {
    return new Frontend(source).program();
  }

  private ModuleOp program() {
    try (ModuleScope module = Builtin.beginModule(tokens.peek().locate(builder))) {
      while (!tokens.at("")) {
        if (tokens.accept("extern")) {
          extern(tokens.expect(Kind.NAME, "the name of a function"));
        } else if (tokens.accept("def")) {
          variables.scoped(() -> function(tokens.expect(Kind.NAME, "the name of a function")));
        } else {
          throw tokens.expected("'def' or 'extern'");
        }
      }
      return module.op();
    }
  }

  private void extern(Token name) {
    List<Type> inputs = tokens.list(this::parameter).stream().map(Parameter::type).toList();
    FunctionType type = FunctionType.of(inputs, List.of(Types.I64));
    functions.define(name, Func.declare(name.locate(builder), name.text(), type));
  }

  // snippet: function
  private void function(Token name) {
    try (FunctionScope f = Func.define(name.locate(builder), name.text()).results(Types.I64)) {
      functions.define(name, f.op());
      for (Parameter parameter : tokens.list(this::parameter)) {
        declare(parameter.name(), f.parameter(parameter.name().text(), parameter.type()));
      }
      block();
    }
  }

  private void declare(Token name, Value first) {
    variables.define(name, name.locate(builder).variable(name.text(), first));
  }

  // end snippet

  private Parameter parameter() {
    Token name = tokens.expect(Kind.NAME, "the name of a parameter");
    if (tokens.accept("[")) {
      tokens.expect("]");
      return new Parameter(name, CalcOps.arrayType());
    }
    return new Parameter(name, Types.I64);
  }

  private void block() {
    tokens.expect("{");
    variables.scoped(
        () -> {
          while (!tokens.at("}")) {
            statement();
          }
        });
    tokens.take().locate(builder); // A missing return is reported at the brace.
  }

  // snippet: statements
  private void statement() {
    tokens.descend();
    switch (tokens.peek().text()) {
      case "var" -> declaration();
      case "if" -> conditional(tokens.take());
      case "while" -> loop(tokens.take());
      case "break" -> loopAround(tokens.take()).breaks();
      case "continue" -> loopAround(tokens.take()).continues();
      case "return" -> exit(tokens.take());
      default -> assignmentOrCall(tokens.expect(Kind.NAME, "a statement or '}'"));
    }
    tokens.ascend();
  }

  private void conditional(Token keyword) {
    Value condition = expressions.condition();
    try (IfScope branches = Scf.beginIf(keyword.locate(builder), condition)) {
      block();
      if (tokens.accept("else")) {
        branches.beginElse();
        if (tokens.at("if")) {
          statement();
        } else {
          block();
        }
      }
    }
  }

  private void loop(Token keyword) {
    try (WhileScope loop = Scf.beginWhile(keyword.locate(builder))) {
      loop.condition(expressions.condition());
      block();
    }
  }

  private LoopScope loopAround(Token keyword) {
    return keyword
        .locate(builder)
        .innermost(LoopScope.class)
        .orElseThrow(() -> keyword.error("'" + keyword.text() + "' is outside any loop"));
  }

  private void exit(Token keyword) {
    Value result = expressions.number();
    keyword.locate(builder).innermost(FunctionScope.class).orElseThrow().returnsEarly(result);
  }

  // end snippet

  private void declaration() {
    tokens.expect("var");
    Token name = tokens.expect(Kind.NAME, "the name of a variable");
    tokens.expect("=");
    declare(name, expressions.sum());
  }

  private void assignmentOrCall(Token name) {
    if (tokens.at("(")) {
      expressions.call(name);
    } else if (tokens.at("[")) {
      Value array = expressions.array(name);
      Value index = expressions.index();
      tokens.expect("=");
      Value element = expressions.number();
      CalcOps.set(name.locate(builder), array, index, element);
    } else {
      Variable variable = variables.lookUp(name);
      tokens.expect("=");
      variable.set(expressions.typed(variable.type()));
    }
  }
}
