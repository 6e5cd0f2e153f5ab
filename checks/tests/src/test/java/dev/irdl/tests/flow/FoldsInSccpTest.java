package dev.irdl.tests.flow;

import static dev.irdl.tests.flow.Examples.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Operation;
import dev.irdl.passes.ConstantPropagation;
import org.junit.jupiter.api.Test;

/** While it solves, {@code sccp} assumes constants that later prove false. */
class FoldsInSccpTest {

  private static void assertUnchanged(String body) {
    Operation module =
        parse(
            """
        func.func @f(%n: index, %any: i64) -> i64 {
          %zero = arith.constant 0 : i64
          %r = scf.for %i = %n to %n step %n iter_args(%x = %zero) -> i64 {
        """
                + body
                + "scf.yield %y : i64 } return %r : i64 }");
    String before = module.toString();
    new ConstantPropagation().run(module);
    assertThat(module.toString()).isEqualTo(before);
  }

  @Test
  void aFoldThatChangesItsOpLeavesNoAssumptionBehind() {
    assertUnchanged("%y = \"imp.absorb\"(%x) : (i64) -> i64\n");
  }

  @Test
  void aFoldThatLooksThroughAnOperandSeesOnlyWhatIsTrue() {
    assertUnchanged("%d = arith.subi %any, %x : i64\n%y = arith.addi %d, %x : i64\n");
  }
}
