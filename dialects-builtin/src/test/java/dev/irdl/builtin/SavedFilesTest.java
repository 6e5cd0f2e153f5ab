package dev.irdl.builtin;

import static dev.irdl.builtin.Texts.PARSER;
import static dev.irdl.builtin.Texts.holding;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as editors and other systems save them. */
class SavedFilesTest {
  private static final String CLEAN =
      """
      // A comment, café.
      #shift = affine_map<(i) -> (i + 1)>
      %0 = "x.op"() {a = dense<[1, // One.
        2]> : tensor<2xi8>} : () -> memref<4xf32, #shift>
      """;

  private static String read(byte[] bytes) {
    return PARSER.parse(Source.of("in.mlir", bytes)).toString();
  }

  static Stream<String> variants() {
    return Stream.of(
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.strip(),
        "\uFEFF" + CLEAN);
  }

  @ParameterizedTest
  @MethodSource("variants")
  void aVariantReadsLikeTheCleanFile(String text) {
    assertThat(read(text.getBytes(UTF_8))).isEqualTo(read(CLEAN.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "\r\n", "// Only a comment."})
  void aFileWithNoOpsIsAnEmptyModule(String text) {
    assertThat(read(text.getBytes(UTF_8))).isEqualToIgnoringWhitespace("module {}");
  }

  @Test
  void stringsAndCommentsHoldAnyBytes() {
    assertThat(read(("// é\n" + holding("\"café\"")).getBytes(ISO_8859_1))).contains("\"caf\\E9\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "UTF-32LE"})
  void wideEncodingsAreNamed(String encoding) {
    for (String text :
        List.of(CLEAN, holding("1"), "module {}", "#a = 1", "!t = i1", "%0 = x.y", "{-# #-}")) {
      assertThatThrownBy(() -> read(text.getBytes(Charset.forName(encoding))))
          .as(text)
          .hasMessageContaining("expected MLIR text in UTF-8");
    }
  }

  @Test
  void bytecodeIsNotTakenForText() {
    assertThatThrownBy(() -> read(new byte[] {'M', 'L', (byte) 0xEF, 'R', 0x0D, 'M', 0}))
        .hasMessageContaining("this is MLIR bytecode");
  }

  @Test
  void aCharacterFromAWordProcessorIsNamed() {
    assertThatThrownBy(() -> PARSER.parse("module\u00A0{}")).hasMessageContaining("U+00A0");
    assertThatThrownBy(() -> PARSER.parse(holding("“a”"))).hasMessageContaining("U+201C");
  }

  @Test
  void colourCodesAreNamed() {
    assertThatThrownBy(() -> PARSER.parse("\033[1mmodule\033[0m {}"))
        .hasMessageContaining("colour codes");
  }

  @Test
  void windowsLineEndsLeavePositionsRight() {
    assertThatThrownBy(() -> read(("\uFEFF\r\n\r\n" + holding("1 : f32")).getBytes(UTF_8)))
        .hasMessageStartingWith("in.mlir:3:15: error: an integer literal");
  }

  @Test
  void aMissingDialectIsNamed() {
    IrParser strict = IrParser.of(Context.of(Builtin.dialect()));
    assertThatThrownBy(() -> strict.parseType("!llvm.ptr"))
        .hasMessageContaining("dialect 'llvm' is not registered");
  }
}
