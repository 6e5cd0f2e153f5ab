package example.calc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.jvm.JvmProgram;
import dev.irdl.testing.IrAssertions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CalcTest {
  interface Filler {
    long fill(long[] array, long value);
  }

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(printed, true, UTF_8);

  private static JvmProgram compile(String program) {
    return Calc.compile(Source.of("in.calc", program), JvmCompiler.standard());
  }

  /** Returns a source's main function as it was parsed, and optimised. */
  private static List<LongSupplier> bothWays(Source source) {
    JvmCompiler host = JvmCompiler.standard();
    return Stream.of(Calc.load(Frontend.parse(source), host), Calc.compile(source, host))
        .map(program -> program.as(LongSupplier.class, "main"))
        .toList();
  }

  private static Source mainOf(String body) {
    return Source.of("in.calc", "def main() {\n" + body + "\n}");
  }

  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/programs"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aProgramComputesTheResultInItsFirstLine(Path program) throws IOException {
    Source source = Source.read(program);
    IrAssertions.assertThatOp(Frontend.parse(source)).isValid().roundTrips(Context.discover());
    for (LongSupplier main : bothWays(source)) {
      assertThat(source.text().lines()).first().isEqualTo("# result: " + main.getAsLong());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return 1 + 2 * 3                                        | 7
          return 10 - 3 - 2                                       | 5
          return -2 * -(1 + 4)                                    | 10
          return -7 / 2                                           | -4
          return -7 % 2                                           | 1
          if 1 > 2 { return 1 / 0 } return 5                      | 5
          if 1 < 2 { return 1 } else { return 2 }                 | 1
          return 1 return 2                                       | 1
          if true { var x = 1 } var x = 2 return x                | 2
          var a = new[1] var b = new[1] a[0] = 3 return b[0]      | 0
          var a = new[1] var x = a[0] a[0] = 3 return a[0] + x    | 3
          var a = new[1] var b = a b[0] = 3 return a[0]           | 3
          """)
  void optimisingKeepsTheResult(String body, long result) {
    assertThat(bothWays(mainOf(body))).map(LongSupplier::getAsLong).containsExactly(result, result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          var unused = 1 / 0                          | java.lang.ArithmeticException
          var unused = 1 % 0                          | java.lang.ArithmeticException
          var unused = 9223372036854775807 * 2        | java.lang.ArithmeticException
          var least = (-9223372036854775807 - 1) / -1 | java.lang.ArithmeticException
          var a = new[2] var unused = a[2]            | java.lang.IndexOutOfBoundsException
          var a = new[2] a[4294967296] = 1            | java.lang.IndexOutOfBoundsException
          var unused = new[-1]                        | java.lang.IllegalArgumentException
          """)
  void aFailureShowsItsFileAndLine(String body, Class<? extends Throwable> kind) {
    for (LongSupplier main : bothWays(mainOf(body + "\nreturn 0"))) {
      assertThatThrownBy(main::getAsLong)
          .isInstanceOf(kind)
          .hasStackTraceContaining(".main(in.calc:2)");
    }
  }

  @Test
  void anArrayPassesWithoutACopy() {
    long[] array = new long[2];
    compile("def fill(a[], x) { a[1] = x return 0 }").as(Filler.class).fill(array, 7);
    assertThat(array).containsExactly(0, 7);
  }

  @Test
  void constantsAreComputedAtCompileTime() {
    ModuleOp module =
        Frontend.parse(
            Source.of("in.calc", "def f(a) { return a * a } def g() { return f(7) - 1 }"));
    Calc.optimise(module);
    assertThat(module.toString()).contains("return %c48_i64");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          return 1                                   | 1:1: error: expected 'def' or 'extern'
          def f() { return 1 +                       | 1:21: error: expected a value, but found the end
          def f(total) { return totl }               | 1:23: error: unknown variable 'totl'; did you mean 'total'?
          def f() { if true { var x = 1 } return x } | 1:40: error: unknown variable 'x'
          def f(a, a) { return a }                   | 1:10: error: there is a variable 'a' already
          extern f() def f() { return 1 }            | 1:16: error: there is a function 'f' already
          def f(a[]) { return f(1, a) }              | 1:21: error: 'f' takes (an array), but is given (a number, an array)
          def f(a[]) { return a }                    | 1:21: error: expected a number, but found an array
          def f(a[]) { return a + 1 }                | 1:23: error: expected a number, but found an array
          def f(a[]) { a = 1 }                       | 1:18: error: expected an array, but found a number
          def f(a) { return a[0] }                   | 1:19: error: expected an array, but found a number
          def f(a) { if a { return 1 } }             | 1:17: error: expected a comparison
          def f() { break }                          | 1:11: error: 'break' is outside any loop
          def f() { return 9223372036854775808 }     | 1:18: error: this number is too large
          def f(a) { if a < 0 { return 1 } }         | 1:34: error: function 'f'
          def f(a) { a = 1 }                         | 1:18: error: function 'f'
          extern g() def f() { return g() }          | 1:8: error: 'func.func'
          """)
  void aMistakeIsLocated(String program, String message) {
    assertThatThrownBy(() -> compile(program)).hasMessageStartingWith("in.calc:" + message);
  }

  @ParameterizedTest
  @CsvSource({"return, (", "return, -", "'', while true {", "'', if true {} else"})
  void endlessNestingIsRefused(String start, String repeated) {
    assertThatThrownBy(() -> compile("def f() {" + start + (" " + repeated).repeat(10_000)))
        .hasMessageContaining("nested more than 100 deep");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          extern print(n) def main() { return print(6) + 1 } | 0 | 6 7
          def main() { return x }                            | 1 | in.calc:1:21: error: unknown variable
          def main() { return 1 / 0 }                        | 1 | in.calc:1: error: java.lang.ArithmeticException
          def main() { return main() }                       | 1 | in.calc:1: error: java.lang.StackOverflowError
          def f() { return 1 }                               | 1 | no function @main
          """)
  void runsFromTheCommandLine(String program, int status, String part, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("in.calc"), program);
    assertThat(Main.run(List.of(file.toString()), out, out)).isEqualTo(status);
    assertThat(printed.toString(UTF_8).replaceAll("\\R", " ")).contains(part);
  }

  @Test
  void theCommandLineNeedsAFile() {
    assertThat(Main.run(List.of(), out, out)).isEqualTo(2);
    assertThat(Main.run(List.of("missing.calc"), out, out)).isEqualTo(1);
    assertThat(printed.toString(UTF_8)).contains("usage:", "cannot read 'missing.calc'");
  }

  @Test
  void theDemoPrintsItsAnswer() throws IOException {
    Demo.run(out);
    assertThat(printed.toString(UTF_8)).contains("energy([3, 4, 12, -1, 99]) = 169");
  }
}
