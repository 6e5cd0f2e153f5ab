package dev.irdl.irdl.load;

import static dev.irdl.irdl.load.Loading.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
  /** The tilde marks where the error must point. */
  private static void assertFault(String marked, String message) {
    assertThatThrownBy(() -> load(marked.replace("~", "")))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageStartingWith("in:1:" + (marked.indexOf('~') + 1) + ": error: ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Type box {} Alias A = ~bax                                       | did you mean 'box'
      Alias A = ~other.t                                               | there is no dialect 'other'
      Type box { Parameters (a: AnyType) } Alias A = ~box<f32, f32>    | has 1 parameter [a], but is given 2
      Alias ~A = AnyOf<B, f32> Alias B = Not<A>                        | defined in terms of itself
      Operation o { ConstraintVar (~T: complex<T>) }                   | defined in terms of itself
      Type t {} Alias ~t = f32                                         | defined twice
      Operation o { Operands (a: f32) Results (~a: f32) }              | defined twice
      Enum e { A, ~A }                                                 | defined twice
      Enum ~e {}                                                       | at least one case
      Enum e { A } Alias X = ~e.B                                      | has no case 'B'
      Alias ~AnyOf = f32                                               | a word of the language
      Alias A = ~3                                                     | nothing says what type
      Alias A = ~300 : uint8_t                                         | ui8
      Alias A = ~Variadic<f32>                                         | only around the whole constraint
      Type t { Parameters (n: uint8_t) } Alias A = t<~string>          | never of the kind string
      Operation o { Operands (a: ~string) }                            | accepts no type
      Operation o { Region r { Terminator ~end } }                     | there is no op 'd.end'
      Operation o { Operands (a: f32) Format ~"$b" }                   | no member or variable 'b'
      Operation o { Operands (a: f32, b: f32) Format ~"$a" }           | operand 'b' is missing
      Operation o { Operands (a: AnyType) Format ~"$a" }               | cannot be inferred
      Operation o { ConstraintVar (T: complex) Results (r: T) Format ~"$T.size" } | names no parameter
      Operation o { ConstraintVar (T: f32) Format ~"$T" }              | no member binds
      Operation o { ~Operand (a: f32) }                                | did you mean 'Operands'
      Operation o { Summary "a" ~Summary "b" }                         | already
      Operation o { Summary ~"a }                                      | no closing quote
      """)
  void inTheLanguage(String declarations, String message) {
    assertFault("Dialect d { " + declarations + " }", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      irdl.type @t { %0 = ~irdl.base @d::@u }                          | has no type or attribute 'u'
      irdl.type @t { %0 = ~irdl.base "!builtin.tensr" }                | did you mean 'tensor'
      irdl.type @t { %0 = irdl.any %1 = ~irdl.parametric @d::@t<%0> }  | has 0 parameters
      irdl.type @t ~irdl.type @t                                       | defined twice
      irdl.type @t { %0 = ~irdl.any_of(%0) }                           | not defined on every path
      irdl.type @t { %0 = ~irdl.is !d.t<i1> irdl.parameters(a: %0) }   | an instance of itself
      irdl.type @t { %0 = ~irdl.c_pred "x" irdl.parameters(a: %0) }    | is not bound
      %0 = ~irdl.any                                                   | must be directly inside
      """)
  void inIrdlOps(String definitions, String message) {
    assertFault("irdl.dialect @d { " + definitions + " }", message);
  }

  @Test
  void aFaultyLoadRegistersNothing() {
    Context context = Context.of();
    DialectLoader loader = DialectLoader.of(context);
    assertThatThrownBy(
            () -> loader.load(Source.of("in", "Dialect good {} Dialect bad { Alias A = B }")))
        .hasMessageContaining("nothing is named 'B'");
    assertThat(context.findDialect("good")).isEmpty();
    assertThat(loader.load(Source.of("in", "Dialect good {}")).dialects()).hasSize(1);
    assertFault("Dialect ~builtin {}", "is registered already");
  }

  private static String chain(int length, String link) {
    return IntStream.range(0, length)
        .mapToObj(i -> link.replace("THIS", "" + i).replace("NEXT", "" + (i + 1)))
        .collect(Collectors.joining(" "));
  }

  static Stream<String> excessive() {
    return Stream.of(
        "Dialect d { Alias A = " + "Not<".repeat(20_000) + "f32" + ">".repeat(20_000) + " }",
        "Dialect d { " + chain(5_000, "Alias ATHIS = ANEXT") + " Alias A5000 = f32 }",
        "Dialect d { Alias A0 = f32 " + chain(5_000, "Alias ANEXT = Not<ATHIS>") + " }",
        "Dialect d { Alias A0 = f32 " + chain(40, "Alias ANEXT = AnyOf<ATHIS, ATHIS>") + " }",
        "irdl.dialect @d { irdl.type @t { %0 = irdl.any "
            + chain(5_000, "%NEXT = irdl.all_of(%THIS)")
            + " } }",
        "irdl.dialect @d { irdl.type @t { %0 = irdl.any "
            + chain(40, "%NEXT = irdl.any_of(%THIS, %THIS)")
            + " } }",
        "irdl.dialect @d { "
            + chain(2_000, "irdl.type @tTHIS { %0 = irdl.is !d.tNEXT }")
            + " irdl.type @t2000 }");
  }

  @Test
  void depthAndSharingAreBoundedOnASmallStack() throws Exception {
    FutureTask<Void> task =
        new FutureTask<>(
            () ->
                excessive()
                    .forEach(
                        text ->
                            assertThatThrownBy(() -> load(text))
                                .isInstanceOf(DiagnosticException.class)
                                .hasMessageMatching("(?s)in:1:\\d+: error: .*(deep|parts).*")),
            null);
    new Thread(null, task, "small", 512 * 1024).start();
    task.get();
  }
}
