package dev.irdl.builtin;

import static dev.irdl.builtin.Texts.PARSER;
import static dev.irdl.builtin.Texts.holding;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrPrinter;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Types and attributes that are long, wide, deep or heavily shared. */
class LargeInputTest {
  @Test
  void keysThatShareAHashCodeAreAllKept() {
    int count = 1 << 14;
    String keys =
        IntStream.range(count, 2 * count)
            .mapToObj(i -> Integer.toBinaryString(i).replace("0", "Aa").replace("1", "BB"))
            .collect(joining(", ", "{", "}"));
    assertThat(Texts.parse(DictionaryAttr.class, keys).names()).hasSize(count);
  }

  @Test
  void longDataReadsAlikeInDecimalAndInHexadecimal() {
    int count = 100_003;
    String list = IntStream.range(0, count).mapToObj(String::valueOf).collect(joining(", "));
    DenseElementsAttr dense =
        Texts.parse(DenseElementsAttr.class, "dense<[" + list + "]> : tensor<" + count + "xi32>");
    assertThat(dense.getLong(count - 1)).isEqualTo(count - 1);
    assertThat(dense.toString()).startsWith("dense<\"0x0000000001000000");
    assertThat(PARSER.parseAttribute(dense.toString())).isSameAs(dense);
  }

  @Test
  void aSplatStoresOneElement() {
    DenseElementsAttr splat =
        Texts.parse(DenseElementsAttr.class, "dense<7> : tensor<1000000x1000000xi32>");
    assertThat(splat.scalars().size()).isOne();
    assertThat(splat.getLong(999_999_999_999L)).isEqualTo(7);
  }

  @Test
  void theWidestIntegerHasConstants() {
    assertThat(PARSER.parseAttribute("-1 : i16777215")).hasToString("-1 : i16777215");
  }

  @Test
  void manyOfTheWidestIntegersAreRefused() {
    String text = "dense<[" + "0, ".repeat(999) + "1]> : tensor<1000xi16777215>";
    assertThatThrownBy(() -> PARSER.parseAttribute(text)).hasMessageContaining("the limit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "`#` | 1 | [@, @]",
        "`#` | 1 | {k = @, l = @}",
        "`#` | 1 | #x.pair<@, @>",
        "! | i32 | tuple<@, @>",
        "! | i32 | (@) -> (@)"
      })
  void aliasesThatDoubleAreRefusedWhereTheyGetTooLong(String sigil, String first, String pair) {
    String name = sigil + "a";
    String text =
        IntStream.range(0, 40)
            .mapToObj(i -> name + (i + 1) + " = " + pair.replace("@", name + i) + "\n")
            .collect(joining("", name + "0 = " + first + "\n", holding(name + 40)));
    assertThatThrownBy(() -> PARSER.parse(text))
        .hasMessageMatching("(?s)<string>:2\\d:1: error: .*which is the limit.*");
  }

  @Test
  void locationsThatDoubleCanBePrintedOnlyWithAliases() {
    Operation module =
        PARSER.parse(
            IntStream.range(0, 60)
                .mapToObj(i -> "#a%d = loc(callsite(#a%d at #a%d))\n".formatted(i + 1, i, i))
                .collect(joining("", "#a0 = loc(\"a\")\n", holding("#a60"))));
    assertThat(IrPrinter.standard().print(module)).hasLineCount(64);
    assertThatThrownBy(
            () ->
                IrPrinter.standard()
                    .withLocalScope()
                    .print(module, OutputStream.nullOutputStream()))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("which is the limit");
  }

  private static String mapOf(String expression) {
    return "affine_map<(d0)[s0] -> (" + expression + ")>";
  }

  static Stream<String> deepAttributes() {
    return Stream.of(
        mapOf("(".repeat(1000) + "d0" + " mod s0)".repeat(1000)),
        mapOf("d0" + " + s0 + d0".repeat(500)),
        mapOf("-".repeat(1000) + "d0"),
        mapOf("(d0" + " + s0 * 2 + d0 * 2".repeat(500) + ") floordiv 2"),
        mapOf("(d0" + " + s0 * 2 + d0 * 2".repeat(500) + ") mod 2"),
        "memref<".repeat(1000) + "i1" + ">".repeat(1000),
        "tensor<i1, ".repeat(1000) + "1" + ">".repeat(1000),
        "dense<"
            + "[".repeat(1000)
            + "1, 2"
            + "]".repeat(1000)
            + "> : tensor<"
            + "1x".repeat(999)
            + "2xi8>");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("deepAttributes")
  void aThousandLevelsNeedLittleStack(String text) throws Exception {
    FutureTask<Boolean> readsBack =
        new FutureTask<>(
            () -> {
              Attribute attribute = PARSER.parseAttribute(text);
              return PARSER.parseAttribute(attribute.toString()).equals(attribute);
            });
    new Thread(null, readsBack, "small", 256 << 10).start();
    assertThat(readsBack.get()).isTrue();
  }

  @Test
  void deeperAffineExpressionsAreRefused() {
    for (String expression :
        List.of(
            "(".repeat(100_000) + "d0" + ")".repeat(100_000), "d0" + " mod s0".repeat(100_000))) {
      assertThatThrownBy(() -> PARSER.parseAttribute(mapOf(expression)))
          .isInstanceOf(DiagnosticException.class)
          .hasMessageContaining("which is the limit");
    }
  }
}
