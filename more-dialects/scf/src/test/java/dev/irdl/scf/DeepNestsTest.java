package dev.irdl.scf;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.MulIOp;
import dev.irdl.cf.AssertOp;
import dev.irdl.cf.CondBranchOp;
import dev.irdl.dialect.Context;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.LoopInvariantCodeMotion;
import dev.irdl.text.IrParser;
import org.junit.jupiter.api.Test;

class DeepNestsTest {
  private static final int DEPTH = 5000;
  private static final IrParser PARSER = IrParser.of(Context.discover());

  /**
   * Returns a function with a nest, where {@code #} in the text that opens a level is its number.
   */
  private static Operation nest(String opening, String innermost) {
    StringBuilder text =
        new StringBuilder(
            "func.func @f(%c: i1, %n: index, %m: memref<index>) {\n%one = arith.constant 1 : index\n");
    for (int level = 0; level < DEPTH; level++) {
      text.append(opening.replace("#", Integer.toString(level))).append('\n');
    }
    return PARSER.parse(text + innermost + "}".repeat(DEPTH) + "return }");
  }

  @Test
  void conditionalsAreLowered() {
    Operation module = nest("scf.if %c {", "");
    new ConvertScfToCf().run(module);
    assertThatOp(module).isValid().hasOps(CondBranchOp.class, DEPTH);
  }

  @Test
  void aConditionIsKnownAtEveryDepthButNotOutside() {
    Operation module =
        nest("cf.assert %c, \"level #\" scf.if %c {", "memref.store %n, %m[] : memref<index>");
    new Canonicalizer().run(module);
    assertThatOp(module).isValid().hasOps(IfOp.class, 1).hasOps(AssertOp.class, 1);
  }

  @Test
  void parallelLoopsBecomeOneGrid() {
    Operation module =
        nest(
            "scf.parallel (%i#) = (%one) to (%n) step (%one) {",
            "memref.store %i7, %m[] : memref<index>");
    new Canonicalizer().run(module);
    assertThatOp(module).isValid().hasOps(ParallelOp.class, 1);
    module.walk(
        ParallelOp.class,
        grid -> {
          assertThat(grid.indices()).hasSize(DEPTH);
          assertThat(grid.block().getFirst().getOperand(0)).isEqualTo(grid.indices().get(7));
        });
  }

  @Test
  void anInvariantOpLeavesEveryLoop() {
    Operation module =
        nest(
            "scf.for %i# = %one to %n step %one { memref.store %i#, %m[] : memref<index>",
            "%square = arith.muli %n, %n : index memref.store %square, %m[] : memref<index>");
    new LoopInvariantCodeMotion().run(module);
    assertThatOp(module).isValid().hasOps(MulIOp.class, 1);
    module.walk(
        MulIOp.class, square -> assertThat(square.getParentOp()).isInstanceOf(FuncOp.class));
  }
}
