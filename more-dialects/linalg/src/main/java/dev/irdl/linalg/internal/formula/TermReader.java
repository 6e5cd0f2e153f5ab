package dev.irdl.linalg.internal.formula;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.linalg.ElementwiseKind;
import dev.irdl.linalg.Formula;
import dev.irdl.linalg.Linalg;
import dev.irdl.linalg.TypeFn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the right side of a {@link Formula}. */
final class TermReader {
  private static final Pattern SUBSCRIPTS = Pattern.compile("\\[.*?]");
  private static final Pattern TOKEN = Pattern.compile("\\d[\\d.]*(e-?\\d+)?|\\w+|\\S");

  private final Deque<String> tokens = new ArrayDeque<>();
  private final List<String> inputs;
  private final List<String> loops;
  private final boolean convertsInputs;

  private TermReader(String text, List<String> inputs, List<String> loops, boolean convertsInputs) {
    TOKEN
        .matcher(SUBSCRIPTS.matcher(text).replaceAll(""))
        .results()
        .map(MatchResult::group)
        .forEach(tokens::add);
    this.inputs = inputs;
    this.loops = loops;
    this.convertsInputs = convertsInputs;
  }

  /**
   * Returns the body, given what stands before the equals sign: nothing, {@code +} or a function.
   */
  static ImpliedBody read(String combiner, String text, List<String> inputs, List<String> loops) {
    TermReader reader = new TermReader(text, inputs, loops, !combiner.isEmpty());
    Term term = reader.sum();
    if (!reader.tokens.isEmpty()) {
      throw new IllegalArgumentException("unexpected '" + reader.tokens.peek() + "' in " + text);
    }
    if (!combiner.isEmpty()) {
      term = Term.apply(functionNamed(combiner), List.of(Term.argument(inputs.size()), term));
    }
    return new ImpliedBody(
        inputs.size(),
        term,
        combiner.endsWith("unsigned") ? TypeFn.CAST_UNSIGNED : TypeFn.CAST_SIGNED);
  }

  private static ElementwiseKind functionNamed(String name) {
    return switch (name) {
      case "+" -> ElementwiseKind.ADD;
      case "-" -> ElementwiseKind.SUB;
      case "*" -> ElementwiseKind.MUL;
      case "/" -> ElementwiseKind.DIV;
      case "max" -> ElementwiseKind.MAX_SIGNED;
      case "min" -> ElementwiseKind.MIN_SIGNED;
      default -> ElementwiseKind.valueOf(name.toUpperCase(Locale.ROOT));
    };
  }

  private Term sum() {
    return chain(this::product, "+", "-");
  }

  private Term product() {
    return chain(this::factor, "*", "/");
  }

  private Term chain(Supplier<Term> operand, String operator, String inverse) {
    Term term = operand.get();
    while (at(operator) || at(inverse)) {
      term = Term.apply(functionNamed(tokens.pop()), List.of(term, operand.get()));
    }
    return term;
  }

  private Term factor() {
    if (at("(")) {
      return arguments().get(0);
    }
    String token = tokens.pop();
    if (Character.isDigit(token.charAt(0))) {
      TypedAttr number =
          token.contains(".")
              ? FloatAttr.of(Double.parseDouble(token), Types.F64)
              : IntegerAttr.of(Long.parseLong(token), Types.I64);
      return body -> Arith.constant(body, number);
    }
    if (at("(")) {
      return call(token, arguments());
    }
    if (loops.contains(token)) {
      int loop = loops.indexOf(token);
      return body -> Linalg.index(body, loop);
    }
    Term input = Term.argument(inputs.indexOf(token));
    return convertsInputs ? call("cast", List.of(input)) : input;
  }

  private static Term call(String name, List<Term> arguments) {
    Term first = arguments.get(0);
    return switch (name) {
      case "cast" -> body -> body.convert(first.build(body));
      case "i32" -> body -> body.convert(first.build(body), Types.I32);
      case "f64" -> body -> body.convert(first.build(body), Types.F64);
      default -> Term.apply(functionNamed(name), arguments);
    };
  }

  private List<Term> arguments() {
    List<Term> terms = new ArrayList<>();
    do {
      tokens.pop(); // The opening parenthesis, or a comma.
      terms.add(sum());
    } while (at(","));
    tokens.pop();
    return terms;
  }

  private boolean at(String token) {
    return token.equals(tokens.peek());
  }
}
