package dev.irdl.importer.translate;

import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.CppParser;
import dev.irdl.importer.dump.Def;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads a tree of ODS predicates as one C++ expression. */
final class Predicates {
  static final Cpp TRUE = Cpp.name("true");

  private static final int MAX_DEPTH = 100;

  private Predicates() {}

  /** A leaf that cannot be read becomes a name with all its text, which nothing will know. */
  static Cpp expression(Def predicate) {
    return expression(predicate, UnaryOperator.identity(), 0);
  }

  static Cpp leaf(String text) {
    return CppParser.parse(text)
        .orElseGet(() -> Cpp.name("(" + text.strip().replaceAll("\\s+", " ") + ")"));
  }

  /**
   * Returns {@code And}, {@code Or}, {@code Not}, {@code SubstLeaves}, {@code Concat} or nothing.
   */
  static String combiner(Def predicate, int depth) {
    if (depth > MAX_DEPTH) {
      throw predicate.error("is nested too deeply");
    }
    return predicate.find("kind").map(kind -> kind.name().replace("PredCombiner", "")).orElse("");
  }

  static Def child(Def predicate) {
    return predicate.defs("children").stream()
        .findFirst()
        .orElseThrow(() -> predicate.error("has no child"));
  }

  private static Cpp expression(Def predicate, UnaryOperator<String> substitute, int depth) {
    String combiner = combiner(predicate, depth);
    return switch (combiner) {
      case "And", "Or" ->
          predicate.defs("children").stream()
              .map(child -> expression(child, substitute, depth + 1))
              .reduce(
                  (left, right) -> Cpp.operator(combiner.equals("And") ? "&&" : "||", left, right))
              .orElse(combiner.equals("And") ? TRUE : Cpp.name("false"));
      case "Not" -> Cpp.operator("!", expression(child(predicate), substitute, depth + 1));
      case "SubstLeaves" ->
          expression(
              child(predicate),
              text ->
                  substitute.apply(
                      text.replace(predicate.text("pattern"), predicate.text("replacement"))),
              depth + 1);
      case "Concat" ->
          leaf(
              substitute.apply(predicate.block("prefix"))
                  + "("
                  + expression(child(predicate), substitute, depth + 1)
                  + ")"
                  + substitute.apply(predicate.block("suffix")));
      default -> leaf(substitute.apply(predicate.text("predExpr")));
    };
  }

  /** Returns the operands of a chain of one operator. */
  static List<Cpp> operands(String operator, Cpp expression) {
    return expression.is(Kind.OPERATOR, operator)
        ? expression.parts().stream().flatMap(part -> operands(operator, part).stream()).toList()
        : List.of(expression);
  }
}
