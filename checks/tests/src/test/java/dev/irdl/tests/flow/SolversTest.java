package dev.irdl.tests.flow;

import static dev.irdl.tests.flow.Examples.op;
import static dev.irdl.tests.flow.Examples.parse;
import static dev.irdl.tests.flow.Examples.value;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.UnrealizedConversionCastOp;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.passes.ConstantPropagation;
import dev.irdl.passes.EliminateRedundantReads;
import dev.irdl.passes.IntRangeOptimizations;
import dev.irdl.passes.RemoveDeadValues;
import dev.irdl.passes.dataflow.AliasAnalysis;
import dev.irdl.passes.dataflow.DenseBackwardAnalysis;
import dev.irdl.passes.dataflow.DenseForwardAnalysis;
import dev.irdl.passes.dataflow.ForwardAnalysis;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.dataflow.IntegerRangeAnalysis;
import dev.irdl.passes.dataflow.Liveness;
import dev.irdl.passes.dataflow.ProgramStates;
import dev.irdl.passes.dataflow.Transfer;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.scf.ForOp;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the solvers make of calls, exits, and IR that says too little. */
class SolversTest {
  private static String after(String pipeline, String text) {
    Operation module = parse(text);
    PassManager.parse(pipeline).run(module);
    return module.toString();
  }

  /**
   * The tags of the ops that may be the nearest to run before or after, with "?" for unknown code.
   */
  static class Tags {
    public Set<String> top() {
      return Set.of("?");
    }

    public Set<String> bottom() {
      return Set.of();
    }

    public Set<String> atEntry(Operation function) {
      return Set.of("entry");
    }

    public Set<String> atExit(Operation function) {
      return Set.of("exit");
    }

    public Set<String> join(Set<String> a, Set<String> b) {
      return a.contains("?") || b.contains("?")
          ? top()
          : Stream.concat(a.stream(), b.stream()).collect(Collectors.toSet());
    }

    public Set<String> transfer(Operation op, Set<String> state) {
      return op.getAttribute("tag").map(tag -> Set.of(((StringAttr) tag).value())).orElse(state);
    }
  }

  private static final class Earlier extends Tags implements DenseForwardAnalysis<Set<String>> {}

  private static final class Later extends Tags implements DenseBackwardAnalysis<Set<String>> {}

  private static final String EXITS =
      """
      func.func private @callee() {
        %0 = arith.constant {tag = "called"} 0 : i64
        return
      }
      func.func @f(%c: i1) {
        %0 = arith.constant {tag = "first"} 0 : i64
        "imp.loop"() ({
          %1 = arith.constant {tag = "head"} 0 : i64
          "imp.when"(%c) ({
            %2 = arith.constant {tag = "breaking"} 0 : i64
            "imp.break"() : () -> ()
          }, {
            "imp.end"() : () -> ()
          }) : (i1) -> ()
          func.call @callee() : () -> ()
          "imp.continue"() : () -> ()
        }) : () -> ()
        cf.assert %c, "" {tag = "check"}
        %3 = arith.constant {tag = "checked"} 0 : i64
        "other.run"() ({
          %4 = arith.constant {tag = "hidden"} 0 : i64
          "imp.end"() : () -> ()
        }) : () -> ()
        %5 = arith.constant {tag = "last"} 0 : i64
        return
      }
      """;

  @Test
  void statesFlowForwardsThroughExitsAndCalls() {
    Operation module = parse(EXITS);
    ProgramStates<Set<String>> states = new Earlier().solve(module);
    assertThat(states.before(op(module, "first"))).contains(Set.of("entry"));
    assertThat(states.before(op(module, "head"))).contains(Set.of("first", "called"));
    assertThat(states.before(op(module, "called"))).contains(Set.of("head"));
    assertThat(states.before(op(module, "check"))).contains(Set.of("breaking"));
    assertThat(states.before(op(module, "hidden"))).contains(Set.of("?"));
    assertThat(states.before(op(module, "last"))).contains(Set.of("?"));
  }

  @Test
  void statesFlowBackwardsAndAllowForThrowing() {
    Operation module = parse(EXITS);
    ProgramStates<Set<String>> states = new Later().solve(module);
    assertThat(states.after(op(module, "head"))).contains(Set.of("breaking", "called"));
    assertThat(states.after(op(module, "called"))).contains(Set.of("head"));
    assertThat(states.after(op(module, "breaking"))).contains(Set.of("check"));
    assertThat(states.after(op(module, "check"))).contains(Set.of("checked", "exit"));
    assertThat(states.after(op(module, "checked"))).contains(Set.of("?"));
    assertThat(states.after(op(module, "last"))).contains(Set.of("exit"));
  }

  private static final String COUNTER =
      """
      func.func @f(%n: index) -> i64 {
        %one = arith.constant 1 : i64
        %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %one, %y = %one) -> (i64, i64) {
          %a = arith.addi %x, %one {tag = "returned"} : i64
          %b = arith.addi %y, %one {tag = "unused"} : i64
          scf.yield %a, %b : i64, i64
        }
        return %r#0 : i64
      }
      """;

  @Test
  void aValueThatOnlyFeedsItselfIsDead() {
    Operation module = parse(COUNTER);
    Liveness liveness = Liveness.of(module);
    assertThat(liveness.isLive(value(module, "returned"))).isTrue();
    assertThat(liveness.isLive(value(module, "unused"))).isFalse();
  }

  @Test
  void aLatticeWithNoEndAndNoWideningReachesTheTop() {
    ForwardAnalysis<Long> longestChain =
        new ForwardAnalysis<>() {
          @Override
          public Long top() {
            return Long.MAX_VALUE;
          }

          @Override
          public Long join(Long a, Long b) {
            return Math.max(a, b);
          }

          @Override
          public void transfer(Operation op, Transfer<Long> facts) {
            long longest = op.getOperands().stream().mapToLong(facts::get).max().orElse(0);
            facts.set(op.getResult(0), Math.max(longest, longest + 1));
          }
        };
    Operation module = parse(COUNTER);
    assertThat(longestChain.solve(module).of(value(module, "returned"))).contains(Long.MAX_VALUE);
  }

  @Test
  void aTerminatorThatDoesNotSayWhereItGoesVoidsWhatTheOpsAroundItState() {
    String text =
        """
        func.func private @g(%c: i1) -> i64 {
          %one = arith.constant 1 : i64
          %two = arith.constant 2 : i64
          %r = "imp.when"(%c) ({
            "imp.end"(%one) : (i64) -> ()
          }, {
            "other.leave"(%two) : (i64) -> ()
          }) : (i1) -> i64
          "imp.show"(%r) : (i64) -> ()
          return %one : i64
        }
        func.func @f(%c: i1) -> i64 {
          %r = call @g(%c) : (i1) -> i64
          return %r : i64
        }
        """;
    assertThat(after("sccp,int-range-optimizations,remove-dead-values", text))
        .isEqualTo(parse(text).toString());
    assertThat(after("sccp", text.replace("\"other.leave\"(%two)", "\"imp.end\"(%one)")))
        .contains("\"imp.show\"(%c1_i64)")
        .doesNotContain("return %0");
  }

  @Test
  void aCycleInAGraphIsUnknown() {
    Operation module =
        parse(
            """
        %one = arith.constant 1 : i64
        %a = arith.addi %b, %one {tag = "a"} : i64
        %b = arith.addi %a, %one : i64
        """);
    assertThat(IntegerRangeAnalysis.standard().solve(module).of(value(module, "a")))
        .contains(IntegerRange.full(Types.I64));
  }

  @Test
  void aFunctionThatIsAnalysedAloneHasUnknownCallers() {
    String text = "func.func private @g(%x: i64) -> i64 { return %x : i64 }";
    assertThat(after("builtin.module(func.func(sccp,remove-dead-values))", text))
        .isEqualTo(parse(text).toString());
  }

  @Test
  void allocationsAreApartUnlessTheyEscape() {
    Operation module =
        parse(
            """
        func.func @f(%given: memref<4xi8>) {
          %local = memref.alloc() {tag = "local"} : memref<4xi8>
          %view = memref.cast %local {tag = "view"} : memref<4xi8> to memref<?xi8>
          memref.dealloc %local : memref<4xi8>
          %passed = memref.alloc() {tag = "passed"} : memref<4xi8>
          %other = "other.get"(%passed) {tag = "other"} : (memref<4xi8>) -> memref<4xi8>
          %hidden = memref.alloc() {tag = "hidden"} : memref<4xi8>
          %same = builtin.unrealized_conversion_cast %hidden : memref<4xi8> to memref<?xi8> {tag = "same"}
          return
        }
        """);
    AliasAnalysis aliases = new AliasAnalysis();
    Value given = requireNonNull(value(module, "local").getBlock()).getArgument(0);
    Value other = value(module, "other");
    assertThat(aliases.mayAlias(value(module, "view"), value(module, "local"))).isTrue();
    assertThat(aliases.mayAlias(value(module, "view"), other)).isFalse();
    assertThat(aliases.mayAlias(value(module, "passed"), other)).isTrue();
    assertThat(aliases.mayAlias(value(module, "passed"), given)).isFalse();
    assertThat(aliases.mayAlias(given, other)).isTrue();
    assertThat(aliases.escapes(value(module, "hidden"))).isTrue();
    AliasAnalysis taught =
        aliases.withView(UnrealizedConversionCastOp.class, cast -> cast.getOperand(0));
    assertThat(taught.originOf(value(module, "same"))).isEqualTo(value(module, "hidden"));
    assertThat(taught.escapes(value(module, "hidden"))).isFalse();
  }

  @Test
  void noPassMovesAnOpThatMayTrapAboveACheckOrErasesTheCheck() {
    String text =
        """
        func.func @f(%n: index, %ok: i1, %x: i64, %m: memref<i64>) {
          scf.for %i = %n to %n step %n {
            cf.assert %ok, "zero"
            %q = arith.divui %x, %x : i64
            memref.store %q, %m[] : memref<i64>
          }
          scf.if %ok {
            cf.assert %ok, "alone"
          }
          return
        }
        """;
    assertThat(
            after(
                "loop-invariant-code-motion,cse,remove-dead-values,eliminate-redundant-reads",
                text))
        .isEqualTo(parse(text).toString());
  }

  @Test
  void deepNestsNeedNoDeepStack() throws InterruptedException, ExecutionException {
    int depth = 3000;
    StringBuilder text =
        new StringBuilder(
            "func.func @f(%n: index, %m: memref<i64>) {\n%x0 = arith.constant 1 : i64\n");
    for (int i = 1; i <= depth; i++) {
      text.append(
          "%%r%d = scf.for %%i%d = %%n to %%n step %%n iter_args(%%x%d = %%x%d) -> i64 {\n"
              .formatted(i, i, i, i - 1));
    }
    text.append("memref.store %%x%d, %%m[] : memref<i64>\n".formatted(depth));
    for (int i = depth; i > 0; i--) {
      text.append("scf.yield %%x%d : i64 }\n".formatted(i));
    }
    Operation module = parse(text + "return }");
    FutureTask<ProgramStates<Set<String>>> task =
        new FutureTask<>(
            () -> {
              new EliminateRedundantReads().run(module);
              new IntRangeOptimizations().run(module);
              new ConstantPropagation().run(module);
              new RemoveDeadValues().run(module);
              return new Later().solve(module);
            });
    new Thread(null, task, "small stack", 256 * 1024).start();
    assertThat(task.get().before(Walk.preOrder(module).get(2))).contains(Set.of("exit"));
    module.walk(ForOp.class, loop -> assertThat(loop.results()).isEmpty());
  }
}
