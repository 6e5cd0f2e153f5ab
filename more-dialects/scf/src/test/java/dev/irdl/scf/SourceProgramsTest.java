package dev.irdl.scf;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.InsertionPoint;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Variable;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourceProgramsTest {
  private static IrBuilder builder() {
    IrBuilder b = new IrBuilder();
    b.captureJavaLocations(false);
    return b;
  }

  private static FuncOp check(int seed, boolean hasExits) {
    SourceProgram program = new SourceProgram(seed, hasExits);
    FuncOp function = program.build(builder(), "f");
    assertThatOp(function).as("seed %s", seed).isValid();
    SsaChecks.assertNothingNeedlessIsPassed(function);
    for (long x : List.of(0L, 1L, 6L, -77L)) {
      assertThat(Interpreter.call(function, x))
          .as("seed %s on %s", seed, x)
          .isEqualTo(program.evaluate(x));
    }
    return function;
  }

  @Test
  void builtProgramsComputeWhatTheirSyntaxTreesDo() {
    for (int seed = 0; seed < 200; seed++) {
      check(seed, true);
    }
  }

  @Test
  void programsWithoutExitsStayStructured() {
    for (int seed = 0; seed < 100; seed++) {
      assertThat(Walk.preOrder(check(seed, false))).noneMatch(op -> op.getSuccessorCount() > 0);
    }
  }

  /** The file is for {@code run-programs}, which runs it natively. */
  @Test
  void manyProgramsAddUp() throws IOException {
    IrBuilder b = builder();
    long expected = 0;
    ModuleScope module = Builtin.beginModule(b);
    try (module;
        FunctionScope main = Func.define(b, "main")) {
      Variable sum = b.variable("sum", Arith.constant(b, 0, Types.I64));
      for (int seed = 0; seed < 100; seed++) {
        SourceProgram program = new SourceProgram(seed, true);
        InsertionPoint inMain = b.save();
        b.moveBefore(main.op());
        FuncOp function = program.build(b, "f" + seed);
        b.restore(inMain);
        Value result =
            Func.call(b, function, List.of(Arith.constant(b, seed, Types.I64))).getResult(0);
        sum.set(Arith.addi(b, sum.get(), result));
        expected += program.evaluate(seed);
      }
      main.returns(sum.get());
    }
    assertThatOp(module.op()).isValid();
    Path folder = Files.createDirectories(Path.of("target", "programs"));
    Files.writeString(
        folder.resolve("source-programs.mlir"),
        "// result: " + expected + "\n" + module.op() + "\n");
  }
}
