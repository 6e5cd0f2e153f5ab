package example.low;

import static example.low.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected text is what MLIR prints for {@code affine.load}, {@code apply} and {@code for}. */
class AffineSyntaxTest {
  private static Operation withValues(String body) {
    return parse("func.func @f(%i: index, %j: index, %n: index, %x: i8) {\n" + body + "\nreturn }");
  }

  private static String printed(String body) {
    return withValues(body)
        .toString()
        .replace("%arg0", "%i")
        .replace("%arg1", "%j")
        .replace("%arg2", "%n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []                       | []                            | () -> ()
          [%i + 1, symbol(%n)]     | [%i + 1, symbol(%n)]          | (d0)[s0] -> (d0 + 1, s0)
          [%j + %i, %j * 2 - %i]   | [%j + %i, %j * 2 - %i]        | (d0, d1) -> (d0 + d1, d0 * 2 - d1)
          [symbol(%n) + %i, %n]    | [%i + symbol(%n), symbol(%n)] | (d0)[s0] -> (d0 + s0, s0)
          [%i + symbol(%i)]        | [%i * 2]                      | (d0) -> (d0 * 2)
          [%i - %i, -(%j + 3)]     | [0, -(%j + 3)]                | (d0, d1) -> (0, -(d1 + 3))
          """)
  void indicesBecomeAMapOfDistinctOperands(String text, String expected, String map) {
    assertThat(printed("low.touch " + text)).contains("low.touch " + expected + "\n");
    TouchOp op =
        (TouchOp) withValues("low.touch " + text).traverse(AffineSyntaxTest::atTouch).orElseThrow();
    assertThat(op.map().map()).hasToString(map);
  }

  private static Walk.Step atTouch(Operation op) {
    return op instanceof TouchOp ? Walk.Step.STOP : Walk.Step.CONTINUE;
  }

  @Test
  void equalOperandsMergeAfterManyLinesInWhichTheyDiffer() {
    assertThat(printed("low.touch [%i + %j]\n".repeat(200) + "low.touch [%i + %i]"))
        .contains("[%i * 2]");
  }

  @Test
  void theResultsOfOneOpAreDistinctAndMayBeDefinedLater() {
    assertThat(
            parse(
                    """
        low.touch [%p#0 + %p#1 + %p]
        %p:2 = builtin.unrealized_conversion_cast to index, index
        """)
                .toString())
        .contains("[%0#0 + %0#1 + %0#0]");
  }

  @Test
  void anAppliedMapKeepsEqualOperands() {
    assertThat(printed("%0 = low.apply affine_map<(a, b)[c] -> (a + b + c)>(%i, %i)[%n]"))
        .contains(
            "#map = affine_map<(d0, d1)[s0] -> (d0 + d1 + s0)>", "low.apply #map(%i, %i)[%n]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -3 to %n                                                 | -3 to %n
          affine_map<()[s] -> (s)>()[%i] to affine_map<() -> (8)>() | %i to 8
          max affine_map<(d) -> (d)>(%i) to 8                      | #map(%i) to 8
          0 to min affine_map<(d)[s] -> (d, s)>(%i)[%n]            | 0 to min #map(%i)[%n]
          """)
  void aBoundIsPrintedInItsShortestForm(String text, String expected) {
    assertThat(printed("low.span " + text)).contains("low.span " + expected + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          low.touch [%i * %j]                             | 2:15: error:
          low.touch [d0]                                  | expected an affine expression
          low.touch [%x]                                  | i8
          low.apply affine_map<(d) -> (d)>()[%i]          | for 1 dimensions and 0 symbols, but found 0 and 1
          low.span affine_map<() -> (1, 2)>() to 4        | needs 'max' before it
          "low.touch"() <{map = affine_map<(d) -> (d)>}> : () -> () | which makes 1, but has 0
          """)
  void mistakesAreDiagnosed(String text, String message) {
    assertThatThrownBy(() -> withValues(text))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(message);
  }
}
