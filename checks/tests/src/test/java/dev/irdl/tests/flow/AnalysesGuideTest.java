package dev.irdl.tests.flow;

import static dev.irdl.tests.flow.Examples.op;
import static dev.irdl.tests.flow.Examples.parse;
import static dev.irdl.tests.flow.Examples.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.AddIOp;
import dev.irdl.arith.ConstantOp;
import dev.irdl.arith.OverflowFlag;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.LoadOp;
import dev.irdl.memref.StoreOp;
import dev.irdl.passes.IntRangeOptimizations;
import dev.irdl.passes.dataflow.DenseForwardAnalysis;
import dev.irdl.passes.dataflow.ForwardAnalysis;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.dataflow.IntegerRangeAnalysis;
import dev.irdl.passes.dataflow.ProgramStates;
import dev.irdl.passes.dataflow.Transfer;
import dev.irdl.passes.dataflow.ValueFacts;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The code of the manual's page on analyses. */
class AnalysesGuideTest {
  // snippet: signs
  enum Sign {
    NEGATIVE,
    ZERO,
    POSITIVE,
    UNKNOWN
  }

  static final class Signs implements ForwardAnalysis<Sign> {
    @Override
    public Sign top() {
      return Sign.UNKNOWN;
    }

    @Override
    public Sign join(Sign a, Sign b) {
      return a == b ? a : Sign.UNKNOWN;
    }

    @Override
    public void transfer(Operation op, Transfer<Sign> signs) {
      if (op instanceof ConstantOp constant && constant.value() instanceof IntegerAttr number) {
        int sign = number.signedValue().signum();
        signs.set(op.getResult(0), sign < 0 ? Sign.NEGATIVE : sign > 0 ? Sign.POSITIVE : Sign.ZERO);
      } else if (op instanceof AddIOp sum && sum.overflowFlags().contains(OverflowFlag.NSW)) {
        Sign a = signs.get(sum.lhs());
        Sign b = signs.get(sum.rhs());
        signs.set(sum.result(), a == Sign.ZERO ? b : b == Sign.ZERO ? a : join(a, b));
      }
    }
  }

  // end snippet

  @Test
  void signsFlowThroughLoopsAndPrivateCalls() {
    Operation module =
        parse(
            """
        func.func private @next(%x: i64) -> i64 {
          %two = arith.constant 2 : i64
          %sum = arith.addi %x, %two overflow<nsw> : i64
          return %sum : i64
        }
        func.func @count(%n: index, %any: i64) -> i64 {
          %one = arith.constant 1 : i64
          %total = scf.for %i = %n to %n step %n iter_args(%x = %one) -> i64 {
            %y = func.call @next(%x) : (i64) -> i64
            scf.yield %y : i64
          } {tag = "total"}
          %other = arith.addi %total, %any overflow<nsw> {tag = "other"} : i64
          return %other : i64
        }
        """);
    Value total = value(module, "total");
    // snippet: solve
    ValueFacts<Sign> signs = new Signs().solve(module);
    assertThat(signs.of(total)).contains(Sign.POSITIVE);
    // end snippet
    assertThat(signs.of(value(module, "other"))).contains(Sign.UNKNOWN);
  }

  // snippet: assigned
  /** The buffers that are sure to have been written. */
  static final class Assigned implements DenseForwardAnalysis<Set<Value>> {
    @Override
    public Set<Value> top() {
      return Set.of();
    }

    @Override
    public Set<Value> join(Set<Value> a, Set<Value> b) {
      return a.stream().filter(b::contains).collect(Collectors.toSet());
    }

    @Override
    public Set<Value> transfer(Operation op, Set<Value> before) {
      return op instanceof StoreOp store
          ? Stream.concat(before.stream(), Stream.of(store.memref())).collect(Collectors.toSet())
          : before;
    }
  }

  // end snippet

  @Test
  void aDenseAnalysisJoinsTheStatesOfBothBranches() {
    Operation module =
        parse(
            """
        func.func @f(%c: i1, %x: i64) {
          %a = memref.alloca() {tag = "a"} : memref<i64>
          %b = memref.alloca() {tag = "b"} : memref<i64>
          scf.if %c {
            memref.store %x, %a[] : memref<i64>
            memref.store %x, %b[] {tag = "both"} : memref<i64>
          } else {
            memref.store %x, %a[] : memref<i64>
          } {tag = "if"}
          return
        }
        """);
    ProgramStates<Set<Value>> states = new Assigned().solve(module);
    assertThat(states.before(op(module, "if"))).contains(Set.of());
    assertThat(states.after(op(module, "both")))
        .contains(Set.of(value(module, "a"), value(module, "b")));
    assertThat(states.after(op(module, "if"))).contains(Set.of(value(module, "a")));
  }

  @Test
  void aRuleBoundsOpsOfAnotherDialect() {
    Operation module =
        parse(
            """
        func.func @f(%digits: memref<i8>) -> i1 {
          %ten = arith.constant 10 : i8
          %digit = memref.load %digits[] {tag = "digit"} : memref<i8>
          %fits = arith.cmpi ult, %digit, %ten : i8
          return %fits : i1
        }
        """);
    Value digit = value(module, "digit");
    // snippet: ranges
    IntegerRangeAnalysis analysis =
        IntegerRangeAnalysis.standard()
            .with(
                LoadOp.class,
                (load, loaded, ranges) -> IntegerRange.signed(loaded.getType(), 0, 9));
    assertThat(analysis.solve(module).of(digit).orElseThrow().signedMax()).isEqualTo(9);
    new IntRangeOptimizations(analysis).run(module);
    // end snippet
    assertThat(module.toString()).contains("return %true");
  }
}
