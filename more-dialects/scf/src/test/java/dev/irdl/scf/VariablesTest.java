package dev.irdl.scf;

import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Types;
import dev.irdl.builder.InsertionPoint;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Variable;
import dev.irdl.cf.Cf;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.text.IrPrinter;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariablesTest {
  private final IrBuilder b = new IrBuilder();
  private final FunctionScope f = Func.define(line(1), "f");
  private final Value n = f.parameter("n", I64);
  private final Value zero = Arith.constant(b, 0, I64);
  private final Value one = Arith.constant(b, 1, I64);
  private final Value odd = Arith.trunci(b, n, I1);

  private IrBuilder line(int number) {
    b.setLocation(FileLocation.of("a.src", number, 0));
    return b;
  }

  private long call(long argument) {
    assertThatOp(f.op()).isValid();
    return Interpreter.call(f.op(), argument);
  }

  private void endReturning(Value result) {
    f.returns(result);
    f.end();
  }

  @Test
  void aLoopCarriesOnlyWhatItChangesAndWhatIsRead() {
    Variable fixed = b.variable("fixed", one);
    Variable unread = b.variable("unread", zero);
    // snippet: sum
    Variable sum = b.variable("sum", zero);
    try (ForScope loop = Scf.beginFor(b, zero, n, one)) {
      sum.set(Arith.addi(b, sum.get(), loop.index()));
    }
    // end snippet
    ForScope idle =
        Scf.forLoop(
            b,
            zero,
            n,
            one,
            loop -> {
              unread.set(loop.index());
              fixed.set(fixed.get());
            });
    endReturning(Arith.addi(b, sum.get(), fixed.get()));

    assertThat(call(5)).isEqualTo(11);
    assertThat(idle.op().getResults()).isEmpty();
    assertThat(IrPrinter.standard().withValueNames().print(f.op())).contains("iter_args(%sum");
  }

  @Test
  void variablesMixWithCarriedValues() {
    Variable last = b.variable("last", zero);
    ForScope loop = Scf.beginFor(b, zero, n, one);
    try (loop) {
      Value total = loop.carry("total", zero);
      last.set(total);
      loop.yield(Arith.addi(b, total, n));
    }
    endReturning(Arith.addi(b, loop.output(), last.get()));

    assertThat(call(3)).isEqualTo(9 + 6);
    assertThat(loop.outputs()).hasSize(1);
  }

  @Test
  void aVariableOutlivesTheBranchThatDeclaresIt() {
    IfScope branches = Scf.beginIf(b, odd);
    Variable x = b.variable("x", one);
    branches.beginElse();
    x.set(n);
    branches.end();
    endReturning(x.get());

    assertThat(List.of(call(7), call(8))).containsExactly(1L, 8L);
  }

  @Test
  void blocksGetArgumentsAndUnreachableOnesAreDropped() {
    Block then = b.createBlock();
    Block dead = b.createBlock();
    Block join = b.createBlock();
    Variable x = b.variable("x", zero);
    Cf.condBr(b, odd, then, join);
    b.moveToEnd(then);
    x.set(n);
    Cf.br(b, join);
    b.moveToEnd(dead);
    x.set(Arith.addi(b, x.get(), one));
    Cf.br(b, join);
    b.moveToEnd(join);
    endReturning(x.get());

    assertThat(List.of(call(7), call(8))).containsExactly(7L, 0L);
    assertThat(dead.isErased()).isTrue();
  }

  @Test
  void finishServesCodeOutsideAFunctionScope() {
    endReturning(n);
    Operation exit = f.op().body().getEntry().getTerminator();
    IrBuilder later = IrBuilder.before(exit);
    Variable count = later.variable("count", zero);
    Scf.forLoop(
        later,
        zero,
        n,
        one,
        loop -> {
          count.set(Arith.addi(later, count.get(), one));
          Scf.ifThen(later, odd, then -> loop.breaks());
        });
    exit.setOperand(0, count.get());
    assertThatOp(f.op()).hasFault("is a placeholder");

    later.finish();

    assertThat(List.of(call(7), call(8))).containsExactly(1L, 8L);
  }

  @Test
  void aReadThatMayBeUnsetNamesTheVariableAndAbandonsTheFunction() {
    Variable x = line(2).variable("x", I64);
    Scf.ifThen(line(3), odd, then -> x.set(one));
    line(4);
    f.returns(x.get());

    assertThatThrownBy(f::end)
        .hasMessage(
            "a.src:4:0: error: variable 'x' may be read before it is set\na.src:2:0: note: it is declared here");
    assertThat(f.op().isErased()).isTrue();
    b.finish();
  }

  @Test
  void aParallelLoopReadsVariablesAndHasItsOwn() {
    Variable outer = b.variable("outer", one);
    InsertionPoint after = enterParallelLoop();
    Variable own = b.variable("own", outer.get());
    Scf.ifThen(b, odd, then -> own.set(n));
    Arith.addi(b, own.get(), own.get());
    b.restore(after);
    outer.set(n);
    endReturning(outer.get());

    assertThat(call(3)).isEqualTo(3);
  }

  @Test
  void aParallelLoopCannotCarryAVariableNorBeLeft() {
    Variable x = line(2).variable("x", one);
    InsertionPoint after = enterParallelLoop();
    line(4);
    x.set(n);
    assertThatThrownBy(() -> f.returns(n))
        .hasMessageEndingWith("cannot return here: 'scf.parallel' (a.src:3) cannot be left early");
    line(5).restore(after);
    f.returns(x.get());

    assertThatThrownBy(f::end)
        .hasMessageStartingWith(
            "a.src:4:0: error: variable 'x' has a value that 'scf.parallel' (a.src:3) cannot carry");
  }

  private InsertionPoint enterParallelLoop() {
    List<Value> bound = List.of(Arith.indexCast(b, one, Types.INDEX));
    ParallelOp loop = Scf.parallel(line(3), bound, bound, bound, List.of());
    InsertionPoint after = b.save();
    b.moveToStart(loop.block());
    return after;
  }

  @Test
  void misuseIsRefusedAtOnce() {
    Variable x = line(2).variable("x", I64);
    line(3);
    assertThatThrownBy(() -> x.set(odd))
        .hasMessage("a.src:3:0: error: cannot set 'x' (a.src:2) to i1: it holds i64");
    f.returns();
    assertThatThrownBy(x::get)
        .hasMessageContaining("cannot read 'x'")
        .hasMessageContaining("has already ended the block");
    f.end();
    Func.define(b, "g");
    assertThatThrownBy(x::get)
        .hasMessageContaining("cannot read 'x' here: the code that declares it has been finished");
  }

  @Test
  void aUseRecordsItsJavaLine() {
    b.clearLocation();
    Value read = b.variable("x", one).get();
    assertThat(read.getLocation().toString()).contains("VariablesTest.java");
  }
}
