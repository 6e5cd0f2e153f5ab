package dev.irdl.tests.lang;

import static dev.irdl.tests.lang.Programs.after;
import static dev.irdl.tests.lang.Programs.function;
import static dev.irdl.tests.lang.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rewrites that take many steps at once, to stay linear, reach what single steps would. */
class WideOpsTest {
  private static final int MANY = 2000;

  private static String each(String separator, IntFunction<String> part) {
    return IntStream.range(0, MANY).mapToObj(part).collect(Collectors.joining(separator));
  }

  private static String loop(String body, IntFunction<String> next) {
    String types = each(", ", i -> "i1");
    return "%m = arith.index_cast %x : i64 to index %r:"
        + MANY
        + " = scf.for %i = %n to %m step %n iter_args("
        + each(", ", i -> "%a" + i + " = %c")
        + ") -> ("
        + types
        + ") { "
        + body
        + " scf.yield "
        + each(", ", next)
        + " : "
        + types
        + " } lang.use %r#0";
  }

  @Test
  void anUnusedShiftRegisterGoes() {
    String body =
        "%t = lang.local "
            + each("\n", i -> "%t" + i + " = arith.xori %t, %a" + Math.max(i - 1, 0) + " : i1");
    assertThat(after("canonicalize", function(loop(body, i -> "%t" + i))))
        .containsOnlyOnce("xori")
        .contains("-> (i1) {");
  }

  @Test
  void aRegisterThatShiftsOneValueIsThatValue() {
    assertThat(after("canonicalize", function(loop("", i -> "%a" + Math.min(i + 1, MANY - 1)))))
        .isEqualTo(parse(function("lang.use %c")).toString());
  }

  @Test
  void aRunOfIfsBecomesOne() {
    String run =
        each(
            "\n",
            i ->
                "%s"
                    + (i + 1)
                    + " = scf.if %c -> i64 { %t = arith.muli %s"
                    + i
                    + ", %x : i64 scf.yield %t : i64 } else { scf.yield %s"
                    + i
                    + " : i64 }");
    String chain =
        each(
            "\n",
            i -> "%t" + (i + 1) + " = arith.muli %" + (i == 0 ? "s" : "t") + i + ", %x : i64");
    String merged =
        "%s"
            + MANY
            + " = scf.if %c -> i64 { "
            + chain
            + " scf.yield %t"
            + MANY
            + " : i64 } else { scf.yield %s0 : i64 }";
    String text =
        function("%s0 = arith.addi %x, %x : i64 BODY \"x.use\"(%s" + MANY + ") : (i64) -> ()");
    assertThat(after("canonicalize", text.replace("BODY", run)))
        .isEqualTo(parse(text.replace("BODY", merged)).toString());
  }

  @Test
  void nestsMergeJustIfTheyAreEqualDeepDown() {
    IntFunction<String> nest =
        i ->
            "%r"
                + i
                + " = lang.value { %0 = lang.value { %k = arith.constant "
                + i % 7
                + " : i8 %1 = arith.trunci %k : i8 to i1 lang.use %1 lang.yield } lang.use %0 lang.yield } lang.use %r"
                + i;
    assertThat(
            after("cse", function(each("\n", nest)))
                .lines()
                .filter(line -> line.contains("constant")))
        .hasSize(7);
  }
}
