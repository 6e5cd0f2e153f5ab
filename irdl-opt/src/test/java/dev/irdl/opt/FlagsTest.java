package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagsTest {
  private static final String CONSTANT = "%one = arith.constant 1 : i32\n";
  private static final String PRINTED = "module {\n  %c1_i32 = arith.constant 1 : i32\n}\n\n";

  @Test
  void readsStandardInput() {
    assertThat(Run.of(CONSTANT).output()).isEqualTo(PRINTED);
    assertThat(Run.of(CONSTANT, "-", "-o", "-").output()).isEqualTo(PRINTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --mlir-print-op-generic | "arith.constant"() <{value = 1 : i32}> : () -> i32
      -mlir-print-op-generic  | "arith.constant"()
      --mlir-print-op-generic=false | %c1_i32
      --mlir-print-op-generic=0 | %c1_i32
      --mlir-print-op-generic=1 | "arith.constant"()
      --mlir-print-debuginfo  | #loc1 = loc("<stdin>":1:8)
      --print-value-names     | %one = arith.constant
      --verify-roundtrip      | %c1_i32
      --show-dialects         | Available Dialects: affine,arith,builtin,cf,
      --version               | irdl-opt (IRDL for Java
      --help                  | --split-input-file
      -h                      | Usage: irdl-opt
      """)
  void aFlagChangesTheOutput(String flag, String part) {
    assertThat(Run.of(CONSTANT, flag).output()).contains(part);
  }

  @Test
  void printsLocationsInPlace() {
    assertThat(Run.of(CONSTANT, "--mlir-print-debuginfo", "--mlir-print-local-scope").output())
        .contains("i32 loc(\"<stdin>\":1:8)")
        .doesNotContain("#loc");
  }

  @Test
  void elidesLargeData() {
    String data = "%0 = arith.constant dense<[1, 2, 3]> : tensor<3xi8>";
    assertThat(Run.of(data, "--mlir-elide-elementsattrs-if-larger=2").output())
        .contains("dense_resource<__elided__>");
    assertThat(Run.of(data, "--mlir-elide-elementsattrs-if-larger", 3).output())
        .contains("[1, 2, 3]");
  }

  @Test
  void leavesOutTheImplicitModule() {
    assertThat(Run.of("func.func private @f()", "--no-implicit-module").output())
        .isEqualTo("func.func private @f()\n\n");
    assertThat(Run.of("module {}\nmodule {}", "--no-implicit-module").errors())
        .startsWith("<stdin>:2:1: error:");
  }

  @Test
  void acceptsUnknownDialectsOnlyWhenAsked() {
    assertThat(Run.of("\"x.op\"() : () -> ()").errors()).contains("--allow-unregistered-dialect");
    assertThat(Run.of("\"x.op\"() : () -> ()", "--allow-unregistered-dialect").output())
        .contains("x.op");
  }

  @Test
  void goesOnAfterAFaultyPart() {
    Run run = Run.of("module {}\n// -----\n  wrong\n// -----\n" + CONSTANT, "--split-input-file");
    assertThat(run.errors())
        .isEqualTo("<stdin>:3:3: error: there is no op 'wrong'\n  wrong\n  ^\n");
    assertThat(run.out()).isEqualTo("module {\n}\n\n// -----\n// -----\n" + PRINTED);
  }

  @Test
  void verifiesDiagnostics() {
    assertThat(Run.of("bad // expected-error {{no op}}", "--verify-diagnostics").output())
        .isEmpty();
    assertThat(Run.of("// expected-error {{no op}}", "--verify-diagnostics").errors())
        .contains("was not reported");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      --split-imput-file | did you mean '--split-input-file'?
      -o                 | '-o'
      a b                | only one input file, but 'b' is a second
      absent.mlir        | cannot read 'absent.mlir': no such file or folder
      .                  | cannot read '.'
      -o absent/out.mlir | cannot write 'absent/out.mlir': no such file or folder
      --verify-each=2    | --verify-each takes true, false, 1 or 0, not '2'
      --verify-diagnostics=some | takes all or only-expected
      --mlir-print-ir-after=ces | did you mean 'cse'?
      -o absent/         | cannot write 'absent/': it names a folder
      --max-nesting=x    | --max-nesting takes a whole number, not 'x'
      """)
  void aFaultyCommandLineGetsOneClearLine(String arguments, String part) {
    assertThat(Run.of("", (Object[]) arguments.split(" ")).errors())
        .startsWith("irdl-opt: error: ")
        .contains(part)
        .hasLineCount(1);
  }

  @Test
  void reportsAnOutputThatCannotBeWritten() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("the disk is full");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(OptTool.named("my-opt").run(InputStream.nullInputStream(), full, err)).isOne();
    assertThat(err.toString(UTF_8))
        .isEqualTo("my-opt: error: cannot write the output: the disk is full\n");
  }

  @Test
  void keepsAnAliasThatOnlyAnOpaqueBodyNames() {
    String text = "#a = #x.inner\n\"x.op\"() {k = #x.outer<#a>} : () -> ()";
    assertThat(Run.of(text, "--allow-unregistered-dialect").output())
        .contains("#x.outer<#x.inner>");
  }

  @Test
  void choosesWhenElementsAreHexadecimal() {
    String flag = "--mlir-print-elementsattrs-with-hex-if-larger";
    String data = "%0 = arith.constant dense<[1" + ", 2".repeat(100) + "]> : tensor<101xi8>";
    assertThat(Run.of(data).output()).contains("\"0x010202");
    assertThat(Run.of(data, flag, -1).output()).contains("[1, 2, 2");
    assertThat(Run.of(data, flag, 101).output()).contains("[1, 2, 2");
    assertThat(Run.of("%0 = arith.constant dense<[1, 2]> : tensor<2xi8>", flag, 1).output())
        .contains("dense<\"0x0102\">");
  }

  @Test
  void elidesLongResources() {
    String flag = "--mlir-elide-resource-strings-if-larger";
    assertThat(Run.of(InputGuardTest.WEIGHTS, flag, 19).output()).endsWith("}\n\n{-#\n\n#-}\n\n");
    assertThat(Run.of(InputGuardTest.WEIGHTS, flag, 20).output()).contains("78563412");
  }

  @Test
  void splitsAtTheMarkerGiven() {
    String text = CONSTANT + "// CUT\n" + CONSTANT;
    assertThat(Run.of(text, "--split-input-file=// CUT").output())
        .isEqualTo(PRINTED + "// -----\n" + PRINTED);
    assertThat(Run.of(text, "--split-input-file=CUT", "--output-split-marker=// X").output())
        .isEqualTo(PRINTED + "// X\n" + PRINTED);
    assertThat(Run.of("// ----", "--split-input-file", "-").errors())
        .startsWith("<stdin>:1:1: error: near miss");
  }

  @Test
  void canCheckOnlyTheExpectedErrors() {
    String flag = "--verify-diagnostics=only-expected";
    assertThat(Run.of("bad", flag).output()).isEmpty();
    assertThat(Run.of("bad // expected-error {{other}}", flag).errors())
        .contains("was not reported")
        .doesNotContain("unexpected");
    assertThat(Run.of("bad", "--verify-diagnostics=all").errors()).contains("unexpected");
  }

  @Test
  void theLaunchersTrainingRunSucceeds() {
    assertThat(
            Run.of("", "@src/main/launcher/training.args", "src/main/launcher/training.mlir")
                .output())
        .contains("cf.cond_br", "irdl.dialect", "#loc");
  }
}
