package dev.irdl.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The dialect's syntax is pure, so the parser and the printer reuse their work on it. */
class RepeatsTest {
  private static final IrParser PARSER = IrParser.of(Context.of(Llvm.dialect()));

  /** A choice in braces is made at random. */
  private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*\\|[^{}]*)}");

  private static final List<String> OPS =
      List.of(
          "llvm.store {volatile |}%arg{0|1}, %arg{2|3} : i32, !llvm.ptr",
          "llvm.store %arg{2|3}, %arg{2|3} : !llvm.ptr, !llvm.ptr",
          "llvm.store %arg{2|3}, %arg4 : !llvm.ptr, !llvm.ptr<1>",
          "llvm.store %arg4, %arg{2|3} {alignment = {4|8} : i64} : !llvm.ptr<1>, !llvm.ptr",
          "llvm.call @{g|h}(%arg{0|1}, %arg{0|1}) : (i32, i32) -> ()");

  private static final List<String> BRANCHES =
      List.of(
          "llvm.br ^bb{1|2}(%arg{0|1} : i32)",
          "llvm.cond_br %arg5, ^bb{1|2}(%arg{0|1} : i32), ^bb{1|2}(%arg{0|1} : i32)");

  private static String anyOf(List<String> lines, Random random) {
    return CHOICE
        .matcher(lines.get(random.nextInt(lines.size())))
        .replaceAll(choice -> choice.group(1).split("\\|", -1)[random.nextInt(2)]);
  }

  @Test
  void linesThatDifferInLittleKeepTheirDifferences() {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      String head =
          """
              llvm.func @g(i32, i32)
              llvm.func @h(i32, i32)
              llvm.func @f(%arg0: i32, %arg1: i32, %arg2: !llvm.ptr, %arg3: !llvm.ptr,
                           %arg4: !llvm.ptr<1>, %arg5: i1) {
              """;
      StringBuilder text = new StringBuilder(head);
      List<String> written = new ArrayList<>();
      for (int block = 0; block < 40; block++) {
        List<String> lines =
            List.of(anyOf(OPS, random), anyOf(OPS, random), anyOf(BRANCHES, random));
        text.append(block == 0 ? "" : "^bb" + block + "(%b" + block + ": i32):\n");
        lines.forEach(line -> text.append(line).append('\n'));
        written.addAll(lines);
      }
      assertThat(
              IrPrinter.standard()
                  .print(PARSER.parse(text + "}"))
                  .lines()
                  .map(String::strip)
                  .filter(line -> line.startsWith("llvm.") && !line.startsWith("llvm.func")))
          .containsExactlyElementsOf(written);
    }
  }

  @Test
  void aTypeWithNoBracketsDoesNotHideOneWithThem() {
    assertThat(PARSER.parseType("(!llvm.ptr, !llvm.ptr <1>, !llvm.ptr, !llvm.ptr<2>) -> !llvm.ptr"))
        .hasToString("(!llvm.ptr, !llvm.ptr<1>, !llvm.ptr, !llvm.ptr<2>) -> !llvm.ptr");
  }
}
