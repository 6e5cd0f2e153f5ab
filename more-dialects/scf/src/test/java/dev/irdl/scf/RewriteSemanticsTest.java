package dev.irdl.scf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.func.FuncOp;
import dev.irdl.pass.Pass;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RewriteSemanticsTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 150);
  private static final IrParser PARSER = IrParser.of(Context.discover()).withoutImplicitModule();
  private static final Pass CANONICALIZE = new Canonicalizer();
  private static final Pass LOWER = new ConvertScfToCf();

  @Test
  void noPassChangesWhatARandomProgramComputes() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      FuncOp original = (FuncOp) PARSER.parse(RandomProgram.write("f", seed));
      List<Long> expected = outcomes(original);
      for (List<Pass> pipeline :
          List.of(List.of(CANONICALIZE, LOWER), List.of(LOWER, CANONICALIZE))) {
        FuncOp function = (FuncOp) original.clone();
        for (Pass pass : pipeline) {
          pass.run(function);
          function.verify();
          assertThat(outcomes(function))
              .as("seed %d after %s", seed, pass.name())
              .isEqualTo(expected);
        }
        function.walk(op -> assertThat(op.getName()).doesNotStartWith("scf."));
      }
    }
  }

  private static List<Long> outcomes(FuncOp function) {
    return List.of(
        Interpreter.call(function, 0L, 1L),
        Interpreter.call(function, 2L, 2L),
        Interpreter.call(function, 3L, -1L),
        Interpreter.call(function, 1L << 32, 6L));
  }

  @TestFactory
  Stream<DynamicTest> programsComputeWhatTheirFirstLineSays() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/programs"))) {
      return files.sorted().toList().stream()
          .map(
              file ->
                  DynamicTest.dynamicTest(
                      file.getFileName().toString(),
                      () -> {
                        long expected =
                            Long.parseLong(
                                Files.readAllLines(file).get(0).substring("// result: ".length()));
                        FuncOp main = (FuncOp) PARSER.parse(Files.readString(file));
                        assertThat(Interpreter.call(main)).isEqualTo(expected);
                        LOWER.run(main);
                        main.verify();
                        assertThat(Interpreter.call(main)).isEqualTo(expected);
                      }));
    }
  }
}
