package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import dev.irdl.text.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that is deep, long or boastful, on a thread with little stack. */
class LimitsTest {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());
  private static final long SMALL_STACK = 256 << 10;

  private static void onASmallStack(Executable test) throws Throwable {
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Thread thread =
        new Thread(
            null,
            () -> {
              try {
                test.execute();
              } catch (Throwable e) {
                failure.set(e);
              }
            },
            "small",
            SMALL_STACK);
    thread.start();
    thread.join();
    if (failure.get() != null) {
      throw failure.get();
    }
  }

  private static String nest(String open, String inner, String close, int depth) {
    return open.repeat(depth) + inner + close.repeat(depth);
  }

  private static String holding(String attribute) {
    return "\"x.op\"() {a = " + attribute + "} : () -> ()";
  }

  /** Prints without runs of spaces: the indentation of a deep nest takes 50 MB. */
  private static Source printedCompactly(Operation op) throws IOException {
    ByteArrayOutputStream text =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int from, int length) {
            for (int i = from; i < from + length; i++) {
              if (bytes[i] != ' ' || i == from || bytes[i - 1] != ' ') {
                write(bytes[i]);
              }
            }
          }
        };
    IrPrinter.standard().print(op, text);
    return Source.of("printed", text.toByteArray());
  }

  static Stream<Arguments> deepInputs() {
    String call = "func.call @sink(%x) : (i32) -> ()\n";
    String function = "func.func private @sink(i32)\nfunc.func @f(%c: i1, %x: i32, %n: index) {\n";
    return Map.of(
            "unregistered regions",
                nest("\"x.op\"() ({\n", "\"x.end\"() : () -> ()", "}) : () -> ()\n", 5000),
            "modules", nest("module {\n", "", "}\n", 5000),
            "conditionals", function + nest("scf.if %c {\n", call, "}\n", 5000) + "return\n}",
            "loops",
                function
                    + IntStream.range(0, 5000)
                        .mapToObj(
                            i ->
                                "scf.for %i"
                                    + i
                                    + " = %n to %n step %n {\narith.muli %n, %n : index\n")
                        .collect(Collectors.joining())
                    + call
                    + "}\n".repeat(5000)
                    + "return\n}",
            "arrays", holding(nest("[", "1", "]", 1000)),
            "dictionaries", holding(nest("{k = ", "1", "}", 1000)),
            "tuples", holding(nest("tuple<", "i32", ">", 1000)),
            "function types", holding(nest("(", "i32", ") -> i1", 1000)),
            "locations", holding("loc(" + nest("\"n\"(", "\"n\"", ")", 1000) + ")"))
        .entrySet()
        .stream()
        .sorted(Map.Entry.comparingByKey())
        .map(entry -> Arguments.of(Named.of(entry.getKey(), entry.getValue())));
  }

  @ParameterizedTest
  @MethodSource("deepInputs")
  void deepInputIsParsedClonedComparedOptimisedAndPrinted(String text) throws Throwable {
    onASmallStack(
        () -> {
          Operation root = PARSER.parse(text);
          Operation copy = root.clone();
          assertThat(PARSER.parse(printedCompactly(copy)).isEquivalentTo(root)).isTrue();
          PassManager.parse("inline,loop-invariant-code-motion,cse,canonicalize,symbol-dce")
              .run(copy);
          copy.erase();
          assertThat(copy.isErased()).isTrue();
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"x.op\"() ({", "module {", "#a = [", "!t = tuple<"})
  void nestingPastTheLimitIsRefused(String start) throws Throwable {
    String text =
        start + start.substring(start.indexOf('=') + 1).repeat(Limits.STANDARD.nesting() + 1);
    onASmallStack(
        () ->
            assertThatThrownBy(() -> PARSER.parse(text))
                .isInstanceOf(DiagnosticException.class)
                .hasMessageMatching("(?s)<string>:1:\\d+: error: .*10000 levels.*"));
  }

  @Test
  void eachLimitCanBeChanged() {
    Limits tight = new Limits(3, 5, 100);
    assertThatThrownBy(() -> PARSER.withLimits(tight).parse(holding("[[[[1]]]]")))
        .hasMessageContaining("3 levels");
    assertThatThrownBy(() -> PARSER.withLimits(tight).parse(holding("1".repeat(30) + " : i200")))
        .hasMessageContaining("5 digits");
    Operation root = PARSER.parse(holding("\"" + "a".repeat(100) + "\""));
    assertThatThrownBy(() -> IrPrinter.standard().withLimits(tight).print(root))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("100 bytes");
    Block block = root.getRegion(0).getEntry();
    assertThatThrownBy(() -> IrPrinter.standard().withLimits(tight).print(block))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("100 bytes");
    assertThatThrownBy(
            () -> IrPrinter.standard().withLimits(tight).print(block.getFirst().getAttributes()))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("100 bytes");
  }

  @Test
  void aLiteralMayHaveTenThousandDigits() {
    String literal = "9".repeat(10_000) + " : i40000";
    assertThat(PARSER.parseAttribute(literal)).hasToString(literal);
    assertThatThrownBy(() -> PARSER.parseAttribute("9".repeat(100_001) + " : i400004"))
        .hasMessageContaining("100000 digits");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%x:2000000000 = \"x.op\"() : () -> i32",
        "\"x.op\"(%x#2000000000) : (i32) -> ()",
        "%0 = arith.constant dense<[1]> : tensor<2000000000x2000000000xi32>",
        "%0 = \"memref.alloc\"() <{operandSegmentSizes = array<i32: 2000000000, 0>}> : () -> memref<f32>"
      })
  void aClaimedCountAllocatesNothing(String text) {
    assertThatThrownBy(() -> PARSER.parse(text)).isInstanceOf(DiagnosticException.class);
  }

  @Test
  void aliasesThatDoubleHangNothing() {
    String aliases =
        "#a0 = [1]\n"
            + IntStream.range(0, 60)
                .mapToObj(i -> "#a%d = [#a%d, #a%d]\n".formatted(i + 1, i, i))
                .collect(Collectors.joining());
    assertThatThrownBy(() -> PARSER.parse(aliases + holding("#a60")).toString())
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("limit");
  }
}
