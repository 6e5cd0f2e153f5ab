package example.calc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.MulFOp;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.testing.FileTests;
import dev.irdl.testing.IrAssertions;
import example.calc.dialect.CalcOps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CalcTest {
  private static final Path RESOURCES = Path.of("src/test/resources");

  private static ModuleOp compile(String program, Calc.Stage stage) {
    return Calc.compile(Source.of("in.calc", program), stage);
  }

  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.list(RESOURCES.resolve("programs"))) {
      return files.sorted().toList();
    }
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return FileTests.in(RESOURCES.resolve("ops")).coveringOpsOf(CalcOps.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> canonicalForms() {
    return FileTests.in(RESOURCES.resolve("canonicalize"))
        .transformedBy(new Canonicalizer()::run)
        .stream();
  }

  @TestFactory
  Stream<DynamicNode> lowering() {
    return FileTests.in(RESOURCES.resolve("lower"))
        .transformedBy(Lowering.conversion()::applyFull)
        .stream();
  }

  @ParameterizedTest
  @MethodSource("programs")
  void eachStageReadsBackAndTheLastHasNoCalc(Path program) throws IOException {
    Source source = Source.read(program);
    for (Calc.Stage stage : Calc.Stage.values()) {
      IrAssertions.assertThatOp(Calc.compile(source, stage)).roundTrips(Context.discover());
    }
    assertThat(Calc.compile(source, Calc.Stage.MLIR).toString()).doesNotContain("calc.", "cast");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      return 1 + 2 * 3                                | 7.000000e+00
      return 10 - 3 - 2                               | 5.000000e+00
      return -2 * -(1 + 0.5)                          | 3.000000e+00
      return 2i * 3i                                  | -6.000000e+00
      return (3 + 4i) * ~(3 + 4i)                     | 2.500000e+01
      def f(a, b) { return a - b } return f(9, 1)     | 8.000000e+00
      x = 2 repeat 1 { x = x * x } return x           | 4.000000e+00
      x = 2 repeat 0 { x = x * x } return x           | 2.000000e+00
      """)
  void computesConstantsAtCompileTime(String program, String result) {
    assertThat(compile(program, Calc.Stage.MLIR).toString())
        .contains("%cst = arith.constant " + result + " : f32\n    return %cst");
  }

  @Test
  void anOpKeepsItsSourcePositionThroughLowering() {
    List<String> places = new ArrayList<>();
    compile("z = 3\nrepeat 9 {\n  z = z * z\n}\nreturn z", Calc.Stage.MLIR)
        .walk(MulFOp.class, op -> places.add(op.getLocation().toString()));
    assertThat(places).isNotEmpty().containsOnly("loc(\"in.calc\":3:9)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      return 1 +                                      | 1:11: error: expected a value, but found the end
      total = 1 return totl                           | 1:18: error: unknown variable 'totl'; did you mean 'total'?
      repeat 2 { x = 1 } return x                     | 1:27: error: unknown variable 'x'
      def f(a) { return a } return f(1, 2)            | 1:30: error: 'f' is given 2 arguments, but takes 1
      def f(a) { return f(a) } return 1               | 1:19: error: unknown function 'f'
      def f(a, a) { return a } return 1               | 1:10: error: there is a parameter of this name
      def main() { return 1 } return 1                | 1:5: error: there is a function 'main'
      return 1 2                                      | 1:10: error: expected the end of the file
      return 9999999999999999999999999999999999999999 | 1:8: error: this number is too large
      """)
  void aMistakeIsLocated(String program, String message) {
    assertThatThrownBy(() -> compile(program, Calc.Stage.CALC))
        .hasMessageStartingWith("in.calc:" + message);
  }

  @Test
  void endlessNestingIsRefused() {
    assertThatThrownBy(() -> compile("return " + "(".repeat(100_000), Calc.Stage.CALC))
        .hasMessageContaining("nested more than 200 deep");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      src/test/resources/programs/orbit.calc               | 0 | scf.for
      --emit=simple src/test/resources/programs/orbit.calc | 0 | calc.repeat
      --emit=calc src/test/resources/programs/orbit.calc   | 0 | call @step
      missing.calc                                         | 1 | cannot read
      pom.xml                                              | 1 | pom.xml:1:1: error: expected a statement
      --emit=java x.calc                                   | 2 | usage:
      """)
  void runsFromTheCommandLine(String arguments, int status, String part) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(
            Calc.run(
                List.of(arguments.split(" ")),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8)))
        .isEqualTo(status);
    assertThat((status == 0 ? out : err).toString(UTF_8)).contains(part);
  }
}
