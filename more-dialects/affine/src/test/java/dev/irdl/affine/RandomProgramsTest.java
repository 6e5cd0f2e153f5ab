package dev.irdl.affine;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.text.IrParser;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each pass leaves valid dimensions and symbols, and the lowered program computes the same. */
class RandomProgramsTest {
  private static final int PROGRAMS = 6;

  static Stream<String> pipelines() {
    return Stream.concat(
        PassRegistry.discover().passes().stream().map(Pass::name),
        Stream.of(
            "inline{canonicalize=false}",
            "inline,mem2reg,loop-invariant-code-motion,cse,canonicalize"));
  }

  @ParameterizedTest
  @MethodSource("pipelines")
  void aPipelineKeepsAProgramValidAndRight(String pipeline) {
    for (int i = 0; i < PROGRAMS; i++) {
      RandomProgram program = new RandomProgram(pipeline.hashCode() + i);
      Operation module = IrParser.of(Context.discover()).parse(program.text());
      PassManager.parse(pipeline).run(module);
      assertThatOp(module).as(program.text()).isValid();

      new LowerAffine().run(module);
      assertThatOp(module).isValid().hasOps(AppliesMaps.class, 0);
      LongBinaryOperator main =
          JvmCompiler.standard().compile(module).as(LongBinaryOperator.class, "main");
      for (long n = -7; n < 9; n += 3) {
        assertThat(main.applyAsLong(n, 5 - n / 2))
            .as(program.text())
            .isEqualTo(program.run(n, 5 - n / 2));
      }
    }
  }
}
