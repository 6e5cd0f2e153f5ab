package dev.irdl.scf;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.memref.AllocaOp;
import dev.irdl.memref.AllocaScopeOp;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a loop allocates on the stack does not pile up once the loop is branches. */
class LoweredStackMemoryTest {
  private static final String FIXED =
      "%b = memref.alloca() : memref<index> memref.store %n, %b[] : memref<index> ";
  private static final String DYNAMIC =
      "%b = memref.alloca(%n) : memref<?xindex> %v = memref.load %b[%i] : memref<?xindex> ";
  private static final String FOR = "scf.for %i = %n to %n step %n { ";

  /** Lowers a function, and returns its one allocation. */
  private static Operation allocationIn(String body) {
    Operation module =
        IrParser.of(Context.discover())
            .parse("func.func @f(%c: i1, %n: index) { " + body + "\nreturn }");
    new ConvertScfToCf().run(module);
    assertThatOp(module).isValid().hasOps(AllocaOp.class, 1);
    List<Operation> ops = Walk.preOrder(module);
    assertThat(ops).noneMatch(op -> op.getName().startsWith("scf."));
    return ops.stream().filter(AllocaOp.class::isInstance).findFirst().orElseThrow();
  }

  private static boolean runsOnEntry(Operation op) {
    return op.getParentOp() instanceof FuncOp && op.getBlock().isEntry();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FOR + FIXED + "}",
        "scf.forall (%i) in (%n) { " + DYNAMIC + "}",
        "scf.for %j = %n to %n step %n { " + FOR + DYNAMIC + "} }",
        "scf.for %i = %n to %n step %n iter_args(%a = %n) -> index { "
            + DYNAMIC
            + "scf.yield %v : index }",
        "scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index { "
            + DYNAMIC
            + "scf.reduce(%v : index) { ^r(%p: index, %q: index): %s = arith.addi %p, %v : index scf.reduce.return %s : index } }"
      })
  void aStraightBodyGetsAScope(String loop) {
    assertThat(allocationIn(loop).getParentOp()).isInstanceOf(AllocaScopeOp.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FOR + FIXED + "scf.if %c {} }",
        FOR + "scf.if %c { " + FIXED + "} }",
        "scf.while : () -> () { "
            + FOR
            + FIXED
            + "scf.if %c {} } scf.condition(%c) } do { scf.yield }",
        "cf.br ^a ^a: " + FOR + FIXED + "scf.if %c {} } cf.cond_br %c, ^a, ^b ^b:"
      })
  void aBodyWithControlFlowSharesOneBuffer(String loop) {
    assertThat(allocationIn(loop)).matches(LoweredStackMemoryTest::runsOnEntry);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FOR + "scf.while : () -> () { " + FIXED + "scf.condition(%c) } do { scf.yield } }",
        FOR
            + "scf.execute_region { cf.br ^a ^a: "
            + FIXED
            + "cf.cond_br %c, ^a, ^b ^b: scf.yield } }"
      })
  void buffersThatAreAliveTogetherStayApart(String loop) {
    assertThat(runsOnEntry(allocationIn(loop))).isFalse();
  }

  @Test
  void aBufferThatHasItsOwnScopeGetsNoOther() {
    Operation scope = allocationIn(FOR + "memref.alloca_scope { " + FIXED + "} }").getParentOp();
    assertThat(scope.getParentOp()).isInstanceOf(FuncOp.class);
  }
}
