package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import dev.irdl.verify.Verifier;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The verifier finds a near definition by climbing and a far one by an index. Both must agree. */
class DeepVisibilityTest {
  private static final IrParser PARSER =
      IrParser.of(Context.discover().allowingUnregistered()).withoutVerification();
  private static final String DEFINITION = "%x = \"t.def\"() : () -> i32\n";
  private static final String USE = "\"t.use\"(%x) : (i32) -> ()\n";

  private static String nested(int depth, String inner) {
    return "\"t.nest\"() ({\n".repeat(depth) + inner + "}) : () -> ()\n".repeat(depth);
  }

  private static List<String> faultsOf(String body) {
    return Verifier.faultsOf(PARSER.parse("func.func @f() {\n" + body + "return\n}")).stream()
        .map(Diagnostic::message)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 9, 10, 30})
  void aUseSeesOnlyWhatComesBeforeItsNest(int depth) {
    String nest = nested(depth, USE);
    assertThat(faultsOf(DEFINITION + nest + nest)).isEmpty();
    assertThat(faultsOf(nest + DEFINITION))
        .containsExactly("'t.use' operand #0 is not defined on every path to this use");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 9, 10, 30})
  void anIsolatedOpAtAnyDepthHidesIt(int depth) {
    String valid = DEFINITION + nested(depth, USE);
    for (String hidden :
        List.of(
            nested(depth, "builtin.module {\n" + USE + "}\n"),
            "builtin.module {\n" + nested(depth, USE) + "}\n")) {
      assertThat(faultsOf(valid + hidden))
          .singleElement()
          .asString()
          .contains("is defined outside 'builtin.module'");
    }
  }
}
