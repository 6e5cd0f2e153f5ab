package dev.irdl.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FileLocation;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
  private static Source around(String line) {
    return Source.of("f", "a\n" + line + "\nb");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"// -----", "  // -----  ", "// -----\r", "// -----// IR Dump //----- //"})
  void splitsAtAMarker(String line) {
    List<Source> parts = around(line).split();
    assertThat(parts).extracting(part -> part.text().strip()).containsExactly("a", "b");
    assertThat(parts.get(1).firstLine()).isEqualTo(3);
  }

  @Test
  void splitsLinesThatEndInCarriageReturns() {
    assertThat(Source.of("f", "a\r// -----\rb").split())
        .extracting(Source::text)
        .containsExactly("a\r", "b");
  }

  @Test
  void keepsTheCodeBeforeAMarker() {
    assertThat(around("} // -----").split()).extracting(Source::text).containsExactly("a\n} ", "b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// ---",
        "// ----",
        "// ------",
        "// --------",
        "//-----",
        "//  -----",
        "//\t-----",
        "/// -----",
        "// ----- next",
        "// --- next",
        "} // ----",
        "// - - - - -",
        "//\u00a0-----",
        "// \u2013\u2013\u2013"
      })
  void refusesANearMiss(String line) {
    assertThatThrownBy(around(line)::split)
        .hasMessageStartingWith("f:2:")
        .hasMessageContaining("near miss");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"// --flag", "// - item", "//===-----===//", "x \"\\\" // -----\"", "// a --- b"})
  void leavesOtherTextAlone(String line) {
    assertThat(around(line).split()).hasSize(1);
  }

  @Test
  void splitsAtAnotherMarker() {
    List<Source> parts = around("// CHECK: a\n// -----\n// CUT").split("// CUT");
    assertThat(parts)
        .extracting(Source::origin)
        .containsExactly(FileLocation.of("f", 0, 0), FileLocation.of("f", 4, 7));
    assertThatThrownBy(() -> around("//cut").split("// CUT")).hasMessageContaining("near miss");
  }

  @Test
  void bytecodeIsNamed() {
    Source bytecode = Source.of("f", new byte[] {'M', 'L', (byte) 0xEF, 'R', 13, 0});
    assertThatThrownBy(() -> IrParser.of(Context.of()).parse(bytecode))
        .hasMessageStartingWith("f:1:1: error: this is MLIR bytecode");
  }
}
