package dev.irdl.scf;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.FileLocation;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Scope;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.cf.Cf;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import org.junit.jupiter.api.Test;

class ScopeMistakesTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(line(1));
  private final FunctionScope f = Func.define(line(2), "f");
  private final Value c = f.parameter("c", I1);
  private final Value n = f.parameter("n", I64);
  private final Value x = f.parameter("x", F32);

  private IrBuilder line(int number) {
    b.setLocation(FileLocation.of("a.src", number, 0));
    return b;
  }

  private void assertRefused(Runnable mistake, String message) {
    String text = module.op().toString();
    line(9);
    assertThatThrownBy(mistake::run).hasMessage("a.src:9:0: error: " + message);
    assertThat(module.op().toString()).isEqualTo(text);
  }

  /** Shows that the mistakes left the IR fit to be completed. */
  private void endAndVerify(Scope scope) {
    scope.end();
    f.end();
    module.end();
    module.op().verify();
  }

  @Test
  void aLoopOutsideAFunction() {
    f.end();
    assertRefused(
        () -> Scf.beginWhile(b),
        "'scf.while' cannot open here: it is outside any function, directly in 'builtin.module' (a.src:1)");
  }

  @Test
  void aYieldThatDoesNotMatchTheCarriedValues() {
    ForScope loop = Scf.beginFor(line(3), n, n, n);
    assertRefused(
        () -> loop.yield(x), "'scf.for' (a.src:3) cannot yield (f32): it carries nothing");
    loop.carry("sum", n);
    assertRefused(
        () -> Scf.yieldOp(b, x), "'scf.for' (a.src:3) cannot yield (f32): it carries (sum: i64)");
    assertRefused(
        loop::end, "'scf.for' (a.src:3) cannot end without a yield: it carries (sum: i64)");
    loop.yield(n);
    endAndVerify(loop);
  }

  @Test
  void leavingALoopEarly() {
    Block exit = b.createBlock();
    ForScope loop = Scf.beginFor(line(3), n, n, n);

    assertRefused(
        () -> Func.returnOp(b),
        "'func.return' cannot go in 'scf.for' (a.src:3): it belongs directly in 'func.func'");
    assertRefused(
        () -> Cf.br(b, exit),
        "'cf.br' cannot end this region of 'scf.for' (a.src:3): only 'scf.yield' can");
    assertRefused(
        () -> b.createBlock(),
        "cannot create a block: 'scf.for' (a.src:3) allows no more in this region");
    IfScope branch = Scf.beginIf(line(4), c);
    assertRefused(
        () -> loop.yield(),
        "'scf.for' (a.src:3) cannot yield here: 'scf.if' (a.src:4) is still open");
    branch.end();
    endAndVerify(loop);
  }

  @Test
  void branchesThatYieldDifferentTypes() {
    IfScope branch = Scf.beginIf(line(3), c);
    Scf.yieldOp(line(4), n);
    branch.beginElse();
    assertRefused(
        () -> branch.yield(x),
        "'scf.if' (a.src:3) cannot yield (f32) from its else branch: 'scf.yield' (a.src:4) yields (i64) from the then branch");
    assertRefused(
        branch::end,
        "'scf.if' (a.src:3) cannot end without a yield in its else branch: 'scf.yield' (a.src:4) yields (i64) from the then branch");
    assertRefused(branch::beginElse, "'scf.if' (a.src:3) cannot begin a second else branch");
    branch.yield(n);
    endAndVerify(branch);
  }

  @Test
  void onlyOneBranchYields() {
    IfScope branch = Scf.beginIf(line(3), c);
    branch.beginElse();
    assertRefused(
        () -> branch.yield(x),
        "'scf.if' (a.src:3) cannot yield (f32) from its else branch: the then branch yields nothing");
    Scf.yieldOp(line(4));
    b.moveToEnd(branch.op().thenBlock());
    assertRefused(
        () -> branch.yield(x),
        "'scf.if' (a.src:3) cannot yield (f32) from its then branch: 'scf.yield' (a.src:4) yields nothing from the else branch");
    endAndVerify(branch);
  }

  @Test
  void aMissingElse() {
    IfScope branch = Scf.beginIf(line(3), c);
    Scf.yieldOp(line(4), n);
    assertRefused(
        branch::end,
        "'scf.if' (a.src:3) cannot end without an else branch: 'scf.yield' (a.src:4) yields (i64) from the then branch");
    assertRefused(branch::output, "'scf.if' (a.src:3) has no outputs yet: it is still open");
    branch.beginElse();
    branch.yield(n);
    endAndVerify(branch);
  }

  @Test
  void aValueOfTheOtherBranch() {
    IfScope branch = Scf.beginIf(line(3), c);
    Value twice = Arith.addi(line(4), n, n);
    branch.beginElse();
    assertRefused(
        () -> Arith.muli(b, twice, n),
        "'arith.muli' cannot use the result of 'arith.addi' (a.src:4) here: it is visible only in another region of 'scf.if' (a.src:3)");
    endAndVerify(branch);
  }

  @Test
  void anIndexAfterItsLoop() {
    ForScope loop = Scf.forLoop(line(3), n, n, n, body -> {});
    assertRefused(
        () -> f.returns(loop.index()),
        "'func.return' cannot use a block argument (a.src:3) here: it is visible only inside 'scf.for' (a.src:3)");
  }

  @Test
  void aWhileLoopHasOneCondition() {
    WhileScope loop = Scf.beginWhile(line(3));
    assertRefused(loop::end, "'scf.while' (a.src:3) cannot end without a condition");
    assertRefused(
        () -> loop.yield(),
        "'scf.yield' cannot end this region of 'scf.while' (a.src:3): only 'scf.condition' can");
    assertRefused(
        () -> Scf.condition(b, c),
        "'scf.while' (a.src:3) must get its condition from its scope's condition method");
    line(4);
    loop.condition(c);
    assertRefused(
        () -> loop.condition(c),
        "'scf.while' (a.src:3) cannot take a second condition: it has 'scf.condition' (a.src:4)");
    assertRefused(
        () -> loop.yield(n), "'scf.while' (a.src:3) cannot yield (i64): it carries nothing");
    endAndVerify(loop);
  }

  @Test
  void valuesCarriedAfterTheConditionComeBeforeThoseItPassesOn() {
    WhileScope loop = Scf.beginWhile(b);
    loop.carry("early", n);
    loop.condition(c, x, n);
    loop.carry("late", c);
    loop.carry("later", x);
    loop.yield(loop.carried());
    endAndVerify(loop);
    assertThat(loop.op().getOperands()).containsExactly(n, c, x);
    assertThat(loop.op().getResultTypes()).containsExactly(I64, I1, F32, F32, I64);
  }
}
