package dev.irdl.importer.translate;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.check.Checked;
import dev.irdl.importer.cpp.Sort;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** C++'s operators in Java. */
final class Operators {
  private static final int UNARY = 9;
  private static final Map<String, Integer> PRECEDENCE =
      Map.ofEntries(
          Map.entry("||", 2),
          Map.entry("&&", 3),
          Map.entry("|", 4),
          Map.entry("&", 4),
          Map.entry("==", 5),
          Map.entry("!=", 5),
          Map.entry("<", 6),
          Map.entry(">", 6),
          Map.entry("<=", 6),
          Map.entry(">=", 6),
          Map.entry("+", 7),
          Map.entry("-", 7),
          Map.entry("*", 8),
          Map.entry("/", 8),
          Map.entry("%", 8));

  private Operators() {}

  static Expr unary(String operator, Expr operand) {
    Sort sort = operator.equals("!") ? Sort.BOOLEAN : Sort.LONG;
    return Expr.of(sort, UNARY, "$L$L", operator, operand.as(sort).at(Expr.TIGHTEST));
  }

  static Expr binary(String operator, Expr left, Expr right) {
    int precedence = Objects.requireNonNull(PRECEDENCE.get(operator));
    boolean isLogical = operator.equals("&&") || operator.equals("||");
    boolean isEquality = operator.equals("==") || operator.equals("!=");
    Sort sort = isLogical ? Sort.BOOLEAN : isEquality ? common(left, right) : Sort.LONG;
    if (!sort.equals(Sort.BOOLEAN) && !sort.equals(Sort.LONG)) {
      Expr equal =
          Expr.of(
              Sort.BOOLEAN,
              "$L.equals($L)",
              left.as(sort).at(Expr.TIGHTEST),
              right.as(sort).code());
      return operator.equals("==") ? equal : unary("!", equal);
    }
    CodeBlock second = right.as(sort).at(isLogical ? precedence : precedence + 1);
    if (operator.matches("[/%]") && !second.toString().matches("[1-9]\\d*")) {
      second = CodeBlock.of("$T.divisor($L)", Checked.class, right.as(sort).code());
    }
    Sort result = operator.matches("[-+*/%|&]") ? Sort.LONG : Sort.BOOLEAN;
    return Expr.of(result, precedence, "$L$W$L $L", left.as(sort).at(precedence), operator, second);
  }

  static Expr conditional(Expr condition, Expr then, Expr otherwise) {
    Sort sort = common(then, otherwise);
    return Expr.of(
        sort,
        1,
        "$L$W? $L$W: $L",
        condition.as(Sort.BOOLEAN).at(2),
        then.as(sort).at(2),
        otherwise.as(sort).at(1));
  }

  /** Returns the sort in which two values can be compared. */
  private static Sort common(Expr one, Expr other) {
    Sort first = one.present().sort();
    Sort second = other.present().sort();
    if (first.isA(Attribute.class) && second.isA(Attribute.class)) {
      return first.isA(Sort.TYPE) && second.isA(Sort.TYPE) ? Sort.TYPE : Sort.of(Attribute.class);
    }
    Expr.require(first.isA(second) || second.isA(first));
    return first.isA(second) ? second : first;
  }

  /** Returns a list of numbers, booleans or types. */
  static Expr list(List<Expr> elements) {
    if (elements.isEmpty()) {
      return Expr.of(Sort.LONG.list(), "$T.<$T>of()", List.class, Long.class);
    }
    Sort first = elements.get(0).sort();
    Sort sort = first.isA(Type.class) ? Sort.TYPE : first;
    CodeBlock listed =
        elements.stream().map(each -> boxed(each.as(sort))).collect(CodeBlock.joining(",$W"));
    return Expr.of(sort.list(), "$T.of($L)", List.class, listed);
  }

  /** An {@code int} would be boxed as an {@code Integer}, which equals no {@code Long}. */
  private static CodeBlock boxed(Expr value) {
    if (!value.sort().equals(Sort.LONG) || value.code().toString().matches("-?\\d+L")) {
      return value.code();
    }
    return value.code().toString().matches("-?\\d+")
        ? CodeBlock.of("$LL", value.code())
        : CodeBlock.of("$T.valueOf($L)", Long.class, value.code());
  }
}
