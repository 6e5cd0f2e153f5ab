package example.calc;

import static java.util.stream.Collectors.joining;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Variable;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Value;
import example.calc.Tokens.Kind;
import example.calc.Tokens.Token;
import example.calc.dialect.ArrayType;
import example.calc.dialect.CalcOps;
import java.util.List;

/**
 * Parses expressions, checks their types, and builds the ops that compute them.
 *
 * <pre>
 * condition ::= 'true' | sum ('==' | '!=' | '&lt;' | '&lt;=' | '&gt;' | '&gt;=') sum
 * sum       ::= product (('+' | '-') product)*
 * product   ::= factor (('*' | '/' | '%') factor)*
 * factor    ::= number | name ('[' sum ']' | arguments)? | '(' sum ')' | '-' factor
 *             | 'new' '[' sum ']' | 'length' '(' name ')'
 * arguments ::= '(' (sum (',' sum)*)? ')'
 * </pre>
 */
final class Expressions {
  private final Tokens tokens;
  private final IrBuilder builder;
  private final Names<FuncOp> functions;
  private final Names<Variable> variables;

  Expressions(
      Tokens tokens, IrBuilder builder, Names<FuncOp> functions, Names<Variable> variables) {
    this.tokens = tokens;
    this.builder = builder;
    this.functions = functions;
    this.variables = variables;
  }

  Value condition() {
    if (tokens.at("true")) {
      return Arith.constant(tokens.take().locate(builder), true);
    }
    Value left = number();
    CmpIPredicate predicate =
        switch (tokens.peek().text()) {
          case "==" -> CmpIPredicate.EQ;
          case "!=" -> CmpIPredicate.NE;
          case "<" -> CmpIPredicate.SLT;
          case "<=" -> CmpIPredicate.SLE;
          case ">" -> CmpIPredicate.SGT;
          case ">=" -> CmpIPredicate.SGE;
          default -> throw tokens.expected("a comparison");
        };
    Token sign = tokens.take();
    Value right = number();
    return Arith.cmpi(sign.locate(builder), predicate, left, right);
  }

  Value number() {
    return typed(Types.I64);
  }

  Value typed(Type type) {
    Token first = tokens.peek();
    return require(type, first, sum());
  }

  // snippet: sum
  Value sum() {
    Value value = product();
    while (tokens.at("+") || tokens.at("-")) {
      value = arithmetic(value, tokens.take(), product());
    }
    return value;
  }

  private Value arithmetic(Value left, Token sign, Value right) {
    require(Types.I64, sign, left);
    require(Types.I64, sign, right);
    sign.locate(builder);
    return switch (sign.text()) {
      case "+" -> CalcOps.add(builder, left, right);
      case "-" -> CalcOps.sub(builder, left, right);
      case "*" -> CalcOps.mul(builder, left, right);
      case "/" -> CalcOps.div(builder, left, right);
      default -> CalcOps.mod(builder, left, right);
    };
  }

  // end snippet

  private Value product() {
    Value value = factor();
    while (tokens.at("*") || tokens.at("/") || tokens.at("%")) {
      value = arithmetic(value, tokens.take(), factor());
    }
    return value;
  }

  private Value factor() {
    tokens.descend();
    Token first = tokens.peek();
    Value value;
    if (tokens.accept("(")) {
      value = sum();
      tokens.expect(")");
    } else if (tokens.accept("-")) {
      value = arithmetic(Arith.constant(first.locate(builder), 0, Types.I64), first, factor());
    } else if (tokens.accept("new")) {
      Value length = index();
      value = CalcOps.newOp(first.locate(builder), length);
    } else if (tokens.accept("length")) {
      tokens.expect("(");
      value = CalcOps.length(builder, array(tokens.expect(Kind.NAME, "the name of an array")));
      tokens.expect(")");
    } else if (first.kind() == Kind.NUMBER) {
      value = literal(tokens.take());
    } else {
      value = named(tokens.expect(Kind.NAME, "a value"));
    }
    tokens.ascend();
    return value;
  }

  private Value literal(Token digits) {
    try {
      return Arith.constant(digits.locate(builder), Long.parseLong(digits.text()), Types.I64);
    } catch (NumberFormatException e) {
      throw digits.error("this number is too large for 64 bits");
    }
  }

  private Value named(Token name) {
    if (tokens.at("(")) {
      return call(name);
    }
    if (tokens.at("[")) {
      Value array = array(name);
      Value index = index();
      return CalcOps.get(name.locate(builder), array, index);
    }
    return read(name);
  }

  Value call(Token name) {
    FuncOp function = functions.lookUp(name);
    List<Value> arguments = tokens.list(this::sum);
    List<Type> given = Value.typesOf(arguments);
    List<Type> wanted = function.functionType().inputs();
    if (!given.equals(wanted)) {
      throw name.error(
              "'%s' takes (%s), but is given (%s)"
                  .formatted(name.text(), describe(wanted), describe(given)))
          .withNote(function.getLocation(), "it is defined here");
    }
    return Func.call(name.locate(builder), function, arguments).getResult(0);
  }

  Value array(Token name) {
    return require(CalcOps.arrayType(), name, read(name));
  }

  Value index() {
    tokens.expect("[");
    Value index = number();
    tokens.expect("]");
    return index;
  }

  private Value read(Token name) {
    name.locate(builder);
    return variables.lookUp(name).get();
  }

  private static Value require(Type type, Token place, Value value) {
    if (!value.getType().equals(type)) {
      throw place.error("expected " + describe(type) + ", but found " + describe(value.getType()));
    }
    return value;
  }

  private static String describe(List<Type> types) {
    return types.stream().map(Expressions::describe).collect(joining(", "));
  }

  private static String describe(Type type) {
    return type instanceof ArrayType ? "an array" : "a number";
  }
}
