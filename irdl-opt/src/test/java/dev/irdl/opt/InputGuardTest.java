package dev.irdl.opt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputGuardTest {
  static final String BLOB = "{-# dialect_resources: {builtin: {w: \"0x0400000078563412\"}} #-}\n";
  static final String WEIGHTS =
      "memref.global \"private\" @w : memref<1xi32> = dense_resource<w>\n" + BLOB;

  @TempDir Path folder;

  private void assertRefused(String text, String flag, String lost) throws IOException {
    Path file = Files.writeString(folder.resolve("a.mlir"), text);
    Path link = Files.createLink(folder.resolve("b.mlir"), file);
    assertThat(Run.of("", file, flag, "-o", file).errors()).contains("lose " + lost);
    assertThat(Run.of("", file, flag, "-o", link).errors()).contains("lose " + lost);
    assertThat(Run.of(text, flag, "-o", file).errors()).contains("lose " + lost);
    assertThat(file).hasContent(text);
    assertThat(Run.of("", file, flag, "-o", folder.resolve("other")).output()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--mlir-print-local-scope", "--mlir-elide-resource-strings-if-larger=19"})
  void keepsResources(String flag) throws IOException {
    assertRefused(WEIGHTS, flag, "the resource 'w'");
  }

  @Test
  void keepsExternalResources() throws IOException {
    assertRefused(
        "{-# external_resources: {tool: {k: true}} #-}",
        "--mlir-print-local-scope",
        "the resource 'k'");
  }

  @Test
  void keepsAResourceThatNothingUses() throws IOException {
    assertRefused(BLOB, "--verify-each", "the resource 'w'");
  }

  @Test
  void keepsElements() throws IOException {
    assertRefused(
        "%0 = arith.constant dense<[1, 2]> : tensor<2xi8>",
        "--mlir-elide-elementsattrs-if-larger=1", "the elements of a tensor<2xi8>");
  }

  @Test
  void keepsAPartWithExpectedErrors() throws IOException {
    assertRefused(
        "bad // expected-error {{no op}}", "--verify-diagnostics", "the part from line 1");
  }

  @Test
  void allowsFlagsThatDropNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("a.mlir"), WEIGHTS);
    assertThat(Run.of("", file, "--mlir-elide-resource-strings-if-larger=20", "-o", file).output())
        .isEmpty();
    assertThat(file).content().startsWith("module {").contains("78563412");
  }

  @Test
  void namesAResourceThatAPassErased() throws IOException {
    Path file = Files.writeString(folder.resolve("a.mlir"), WEIGHTS);
    Run run = Run.of("", file, "--symbol-dce", "-o", file);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("no use of the resource 'w'");
  }
}
