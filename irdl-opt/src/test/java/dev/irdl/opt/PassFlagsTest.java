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
        "-p builtin.module(canonicalize)",
        "--verify-each -p=builtin.module(canonicalize)",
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
      --canonicalize=top-down=false          | must be true, as nothing else is supported
      --canonicalize=max-num-rewrites=3      | must be -1, as nothing else is supported
      --canonicalize=test-convergence        | must be false, as nothing else is supported
      --inline=inlining-threshold=50         | must be 4294967295, as nothing else is supported
      --inline=default-pipeline=cse          | must be canonicalize or empty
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "canonicalize{  max-iterations=10 max-num-rewrites=-1 region-simplify=normal test-convergence=false top-down=true}",
        "inline{default-pipeline=canonicalize inlining-threshold=4294967295 max-iterations=4 }",
        "convert-scf-to-cf{allow-pattern-rollback=true}"
      })
  void runsAndPrintsAPipelineAsMlirPrintsIt(String pass) {
    String flag = "--" + pass.substring(0, pass.indexOf('{'));
    Run run = Run.of(SUM, flag, "--dump-pass-pipeline");
    assertThat(Run.of(SUM, "-p", "builtin.module(\n  " + pass + "\n)").output())
        .isEqualTo(run.out());
    assertThat(run.err())
        .isEqualToIgnoringWhitespace("Pass Manager with 1 passes: builtin.module(" + pass + ")");
  }

  @Test
  void printsNestedPipelinesWithTheOptionsGiven() {
    assertThat(
            Run.of(
                    SUM,
                    "-p",
                    "builtin.module(func.func(cse),inline{default-pipeline='' max-callee-size=5})",
                    "--dump-pass-pipeline")
                .err())
        .isEqualTo(
            """
            Pass Manager with 2 passes:
            builtin.module(
              func.func(
                cse
              ),
              inline{default-pipeline= inlining-threshold=4294967295 max-callee-size=5 max-iterations=4}
            )

            """);
    assertThat(Run.of(SUM, "--inline=default-pipeline=").output()).contains("arith.addi");
  }

  @Test
  void aGraphFollowsItsOptions() {
    String defaultsOfMlir =
        "max-label-len=20 print-attrs=true print-control-flow-edges=false print-data-flow-edges=true print-result-types=true";
    assertThat(Run.of(SUM, "--view-op-graph=" + defaultsOfMlir).err())
        .contains("value = 2 : i32", "headlabel")
        .doesNotContain("dashed");
    assertThat(
            Run.of(SUM, "--view-op-graph=print-attrs=0 print-data-flow-edges=0 max-label-len=1")
                .err())
        .contains("-> i...", "dashed")
        .doesNotContain("value", "headlabel");
    assertThat(Run.of(SUM, "--view-op-graph=print-result-types=0").err())
        .contains("label=\"arith.addi\\noverflowFlags = #arith.overflow<none>\"");
  }

  @Test
  void stripsLocations() {
    String text = "func.func @f(%a: i1 loc(\"a\")) attributes {at = loc(\"kept\")} { return }";
    assertThat(
            Run.of(text, "--strip-debuginfo", "--mlir-print-debuginfo", "--mlir-print-local-scope")
                .output())
        .contains("i1 loc(unknown)", "return loc(unknown)", "loc(\"kept\")")
        .doesNotContain("stdin");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --mlir-print-ir-before=cse                               | Before cse
      --mlir-print-ir-after=cse,canonicalize                   | After canonicalize,After cse
      --mlir-print-ir-after=cse --mlir-print-ir-after symbol-dce | After cse,After symbol-dce Failed
      --mlir-print-ir-after-all --mlir-print-ir-after-change   | After canonicalize,After symbol-dce Failed
      --mlir-print-ir-after-all --mlir-print-ir-after-failure  | After symbol-dce Failed
      --mlir-print-ir-after-failure                            | After symbol-dce Failed
      """)
  void choosesWhichDumpsToShow(String flags, String titles) {
    String arguments = "-p func.func(canonicalize,cse,symbol-dce) --no-implicit-module " + flags;
    assertThat(
            Run.of(SUM, (Object[]) arguments.split(" "))
                .errors()
                .lines()
                .filter(line -> line.contains("IR Dump"))
                .map(line -> line.replaceAll(".*IR Dump (.*) //-.*", "$1")))
        .containsExactly(titles.split(","));
  }

  @Test
  void dumpsTheWholeModuleAsItIsAtEachStep() {
    assertThat(
            Run.of(
                    SUM + SUM.replace("@f", "@g"),
                    "-p=builtin.module(func.func(canonicalize))",
                    "--mlir-print-ir-after-all",
                    "--mlir-print-ir-module-scope")
                .err())
        .containsSubsequence(
            "('func.func' operation: @f)",
            "module {",
            "%c4_i32",
            "@g",
            "arith.addi",
            "('func.func' operation: @g)",
            "module {")
        .containsOnlyOnce("arith.addi");
  }

  @Test
  void verifiesAfterEachPassUnlessToldNotTo() {
    OptTool tool =
        OptTool.named("my-opt")
            .withPasses(Pass.of("break", root -> root.walk(op -> op.removeAttribute("sym_name"))));
    assertThat(Run.of(tool, SUM, "--break").errors()).contains("left invalid IR");
    assertThat(Run.of(tool, SUM, "--break", "--verify-each=0").output())
        .contains("\"func.func\"()");
  }
}
