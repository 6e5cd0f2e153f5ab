package dev.irdl.scf;

import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.arith.MulIOp;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Scope;
import dev.irdl.builder.Variable;
import dev.irdl.builtin.MemRefType;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.func.ReturnOp;
import dev.irdl.ir.Value;
import dev.irdl.memref.MemRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuiltExitsTest {
  private final IrBuilder b = new IrBuilder();
  private final FunctionScope f = Func.define(b, "f");
  private final Value n = f.parameter("n", I64);
  private final Value zero = Arith.constant(b, 0, I64);
  private final Value one = Arith.constant(b, 1, I64);

  private long call(long argument) {
    assertThatOp(f.op()).isValid();
    return Interpreter.call(f.op(), argument);
  }

  private Value isOdd(Value number) {
    return Arith.trunci(b, number, I1);
  }

  private Value exceeds(Value number, long limit) {
    return Arith.cmpi(b, CmpIPredicate.SGT, number, Arith.constant(b, limit, I64));
  }

  @Test
  void allThreeExits() {
    // snippet: exits
    Variable sum = b.variable("sum", zero);
    try (ForScope loop = Scf.beginFor(b, zero, n, one)) {
      Scf.ifThen(b, isOdd(loop.index()), then -> loop.continues());
      Scf.ifThen(b, exceeds(sum.get(), 10), then -> loop.breaks());
      Scf.ifThen(b, exceeds(n, 100), then -> f.returnsEarly(n));
      sum.set(Arith.addi(b, sum.get(), loop.index()));
    }
    f.returns(sum.get());
    // end snippet
    f.end();
    assertThat(List.of(call(5), call(50), call(500))).containsExactly(6L, 12L, 500L);
  }

  @Test
  void onlyWhatIsLeftBecomesBranches() {
    Variable sum = b.variable("sum", zero);
    try (ForScope outer = Scf.beginFor(b, zero, n, one)) {
      Scf.ifThen(b, isOdd(outer.index()), then -> outer.continues());
      try (ForScope inner = Scf.beginFor(b, zero, n, one)) {
        Scf.ifThen(b, exceeds(inner.index(), 2), then -> inner.breaks());
        Scf.ifThen(b, isOdd(inner.index()), then -> sum.set(Arith.addi(b, sum.get(), n)));
      }
    }
    f.returns(sum.get());
    f.end();

    assertThat(call(5)).isEqualTo(15);
    assertThatOp(f.op())
        .hasOps(ForOp.class, 1)
        .hasOps(IfOp.class, 1)
        .hasOps(ExecuteRegionOp.class, 1);
    assertThat(f.op().body().getBlockCount()).isEqualTo(1);
  }

  @Test
  void exitsGiveTheCarriedValues() {
    ForScope loop = Scf.beginFor(b, zero, n, one);
    try (loop) {
      Value sum = loop.carry("sum", one);
      assertThatThrownBy(loop::breaks)
          .hasMessageEndingWith("cannot break with nothing: it gives (i64)");
      assertThatThrownBy(loop::continues)
          .hasMessageEndingWith("cannot continue with nothing: it carries (sum: i64)");
      Scf.ifThen(b, exceeds(sum, 10), then -> loop.breaks(Arith.subi(b, zero, sum)));
      assertThatThrownBy(() -> loop.carry("late", zero))
          .hasMessageContaining("cannot carry 'late'");
      loop.continues(Arith.addi(b, sum, sum));
    }
    f.returns(loop.output());
    f.end();

    assertThat(List.of(call(2), call(9))).containsExactly(4L, -16L);
  }

  @Test
  void aBranchThatIsLeftNeedsNoYield() {
    IfScope first =
        Scf.ifThenElse(b, exceeds(n, 9), then -> f.returns(zero), otherwise -> otherwise.yield(n));
    IfScope second =
        Scf.ifThenElse(
            b, isOdd(n), then -> then.yield(first.output()), otherwise -> f.returns(one));
    f.returns(second.output());
    f.end();

    assertThat(List.of(call(10), call(4), call(5))).containsExactly(0L, 1L, 5L);
  }

  @Test
  void noReturnIsNeededWhereNoPathEnds() {
    Variable x = b.variable("x", n);
    try (WhileScope loop = Scf.beginWhile(b)) {
      assertThatThrownBy(loop::continues).hasMessageEndingWith("the builder is not in its body");
      loop.condition(Arith.constant(b, 1, I1));
      Scf.ifThen(
          b,
          exceeds(x.get(), 5),
          then -> Scf.ifThenElse(b, isOdd(n), yes -> f.returns(x.get()), no -> f.returns(zero)));
      x.set(Arith.addi(b, x.get(), x.get()));
    }
    f.end();

    assertThat(List.of(call(1), call(2))).containsExactly(8L, 0L);
  }

  @Test
  void codeAfterAnExitIsDropped() {
    Variable unset = b.variable("unset", I64);
    f.returnsEarly(n);
    f.returnsEarly(Arith.muli(b, unset.get(), n));
    f.end();

    assertThat(call(3)).isEqualTo(3);
    assertThatOp(f.op()).hasOps(MulIOp.class, 0).hasOps(ReturnOp.class, 1);
  }

  @Test
  void aPathWithoutAReturnIsStillAnError() {
    Scf.ifThen(b, isOdd(n), then -> f.returns(n));
    assertThatThrownBy(f::end).hasMessageContaining("cannot end without a return after 'scf.if'");
  }

  @Test
  void aPathWithoutAYieldIsStillAnError() {
    try (ForScope loop = Scf.beginFor(b, zero, n, one)) {
      Value sum = loop.carry("sum", zero);
      Scf.ifThen(b, isOdd(n), then -> loop.breaks(sum));
    }
    assertThatThrownBy(f::end)
        .hasMessageEndingWith("cannot end without a yield: it carries (sum: i64)");
  }

  @Test
  void returnsMustAgree() {
    Scf.ifThen(b, isOdd(n), then -> f.returns(n));
    assertThatThrownBy(() -> f.returnsEarly(isOdd(n))).hasMessageContaining("cannot return (i1)");
  }

  @Test
  void anAbandonedExitLeavesNothing() {
    try (ForScope loop = Scf.beginFor(b, zero, n, one)) {
      IfScope mistake = Scf.beginIf(b, isOdd(n));
      loop.breaks();
      mistake.abandon();
    }
    f.end();
    assertThatOp(f.op()).isValid().hasOps(ForOp.class, 1);
  }

  @Test
  void stackMemoryDoesNotPileUpInALoopThatIsLeft() {
    Value buffer;
    try (ForScope loop = Scf.beginFor(b, zero, n, one)) {
      buffer = MemRef.alloca(b, MemRefType.of(List.of(4L), I64));
      Scf.ifThen(b, isOdd(n), then -> loop.breaks());
    }
    f.end();
    assertThatOp(f.op()).isValid();
    assertThat(buffer.getBlock()).isEqualTo(f.op().body().getEntry());
  }

  @Test
  void aDeepNestIsLeftFromEveryLevel() {
    b.captureJavaLocations(false);
    Variable count = b.variable("count", zero);
    Deque<ForScope> loops = new ArrayDeque<>();
    for (int level = 0; level < 2000; level++) {
      loops.push(Scf.beginFor(b, zero, one, one));
      count.set(Arith.addi(b, count.get(), one));
      Scf.ifThen(
          b, Arith.cmpi(b, CmpIPredicate.EQ, count.get(), n), then -> loops.getLast().breaks());
    }
    loops.forEach(Scope::end);
    f.returns(count.get());
    f.end();

    assertThat(List.of(call(1234), call(-1))).containsExactly(1234L, 2000L);
  }
}
