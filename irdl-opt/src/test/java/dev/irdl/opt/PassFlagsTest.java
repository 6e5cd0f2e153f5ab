package dev.irdl.opt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.pass.Pass;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PassFlagsTest {
  private static final String SUM =
      """
      func.func @f() -> i32 {
        %0 = arith.constant 2 : i32
        %1 = arith.addi %0, %0 : i32
        return %1 : i32
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--canonicalize",
        "-canonicalize -",
        "--canonicalize=max-iterations=1",
        "--pass-pipeline=builtin.module(func.func(canonicalize))",
        "--mlir-disable-threading --pass-pipeline builtin.module(any(cse,canonicalize))"
      })
  void runsAPass(String arguments) {
    assertThat(Run.of(SUM, (Object[]) arguments.split(" ")).output()).contains("return %c4_i32");
  }

  @Test
  void runsAddedPassesInTheOrderGiven() {
    List<String> ran = new ArrayList<>();
    OptTool tool =
        OptTool.named("my-opt")
            .withPasses(Pass.of("a", op -> ran.add("a")), Pass.of("b", op -> ran.add("b")));
    assertThat(Run.of(tool, "", "--b", "--a", "-b").output()).contains("module");
    assertThat(ran).containsExactly("b", "a", "b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      --canonicalise                         | did you mean '--canonicalize'?
      --pass-pipeline=builtin.module(ces)    | did you mean 'cse'?
      --canonicalize=max-iterations=x        | must be a whole number
      --cse --pass-pipeline=builtin.module() | cannot be mixed with --cse
      """)
  void namesAMistake(String arguments, String part) {
    assertThat(Run.of(SUM, (Object[]) arguments.split(" ")).errors()).contains(part);
  }

  @Test
  void showsTheIrAroundPassesAndTheirTimes() {
    Run run =
        Run.of(
            SUM,
            "--canonicalize",
            "--mlir-print-ir-before-all",
            "--mlir-print-ir-after-all",
            "--mlir-timing");
    assertThat(run.err())
        .containsSubsequence(
            "Before canonicalize",
            "arith.addi",
            "After canonicalize",
            "%c4_i32",
            "parse and verify",
            "  canonicalize",
            "total");
    assertThat(run.out()).isEqualTo(Run.of(SUM, "--canonicalize").output());
  }

  @Test
  void theHelpListsPassesWithTheirOptions() {
    assertThat(Run.of("", "--help").output())
        .containsSubsequence("--canonicalize", "max-iterations=", "--cse");
  }

  @Test
  void drawsDataAndControlFlow() {
    String graph =
        Run.of(
                "func.func @f(%a: i1) {\n cf.br ^b(%a : i1)\n^b(%b: i1):\n return\n}",
                "--view-op-graph")
            .err();
    assertThat(graph)
        .startsWith("digraph G {")
        .contains(
            "n4 [shape=ellipse, label=\"arg0: i1\"]",
            "n5 [label=\"cf.br\"]",
            "n4 -> n5 []",
            "n5 -> n6 [style=dashed]");
  }

  @Test
  void namesStayTextInAGraph() {
    String graph =
        Run.of(
                "\"x.\\\"];\\\\N&lt;\\n\"() : () -> ()",
                "--allow-unregistered-dialect",
                "--view-op-graph")
            .err();
    assertThat(graph).contains("[label=\"x.\\\"];\\\\N&amp;lt; \"];");
  }
}
