package example.hooked;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import dev.irdl.verify.Verifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A dialect's own bug is told apart from an error in the input. */
class BugsTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Hooked.dialect()).allowingUnregistered());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          hooked.buggy parse                     | :1:1: error: a bug in the parser of 'hooked.buggy' threw java.lang.NumberFormatException
          hooked.buggy verify                    | :1:1: error: a bug in the verifier of 'hooked.buggy' threw java.lang.NumberFormatException
          hooked.buggy misuse                    | :1:1: error: a bug in the verifier of 'hooked.buggy' threw java.lang.IllegalArgumentException
          "x.a"() : () -> !hooked.buggy<"one">   | :1:17: error: a bug in the parser of '!hooked.buggy' threw java.lang.NumberFormatException
          """)
  void aBugHasItsCauseAndItsLineOfJava(String text, String error) {
    assertThatThrownBy(() -> PARSER.parse(text))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(error)
        .hasMessageFindingMatch("Definitions.java:\\d+:0: note: the exception came from this line")
        .hasCauseInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          hooked.buggy refuse                    | :1:1: error: 'hooked.buggy' takes no such hook
          hooked.buggy invalid                   | :1:1: error: 'hooked.buggy' is not valid
          hooked.buggy infer                     | :1:1: error: 'hooked.buggy' cannot infer the type of result 'result': there is no answer
          "x.a"() : () -> !hooked.buggy<"0">     | :1:17: error: '!hooked.buggy' must be positive
          """)
  void aDeliberateErrorIsOneInTheInput(String text, String error) {
    assertThatThrownBy(() -> PARSER.parse(text)).hasMessageContaining(error).hasNoCause();
  }

  @Test
  void aBugIsNotListedAmongTheFaultsOfTheIr() {
    Operation op = Hooked.buggyBuilder("verify").build();
    assertThatThrownBy(() -> Verifier.faultsOf(op)).hasCauseInstanceOf(NumberFormatException.class);
  }
}
