package dev.irdl.scf;

import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.Location;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.cf.Cf;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.symbol.SymbolTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Whole programs. Each file in {@code scoped} can be run, and starts with what it computes. */
class ScopedProgramsTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);

  private Value number(long value) {
    return Arith.constant(b, value, I64);
  }

  private Value call(FuncOp function, long... arguments) {
    return Func.call(b, function, Arrays.stream(arguments).mapToObj(this::number).toList())
        .getResult(0);
  }

  private void assertProgram(String name, long result, Supplier<Value> main) throws IOException {
    Func.define(b, "main", f -> f.returns(main.get()));
    module.end();
    assertThatOp(module.op()).isValid();
    assertThat("// result: " + result + "\n" + module.op() + "\n")
        .isEqualToNormalizingNewlines(
            Files.readString(Path.of("src/test/resources/scoped", name + ".mlir")));
  }

  private FuncOp function(String name) {
    return (FuncOp) new SymbolTable(module.op()).lookup(name).orElseThrow();
  }

  @Test
  void sumToN() throws IOException {
    // snippet: sum
    try (FunctionScope f = Func.define(b, "sum_to")) {
      Value n = f.parameter("n", I64);
      Value zero = Arith.constant(b, 0, I64);
      ForScope loop = Scf.beginFor(b, zero, n, Arith.constant(b, 1, I64));
      try (loop) {
        Value sum = loop.carry("sum", zero);
        loop.yield(Arith.addi(b, sum, loop.index()));
      }
      f.returns(loop.output());
    }
    // end snippet
    assertProgram("sum-to-n", 100 * 101 / 2, () -> call(function("sum_to"), 101));
  }

  @Test
  void max() throws IOException {
    // snippet: max
    FunctionScope f = Func.define(b, "max");
    Value x = f.parameter("x", I64);
    Value y = f.parameter("y", I64);
    IfScope greater = Scf.beginIf(b, Arith.cmpi(b, CmpIPredicate.SGT, x, y));
    greater.yield(x);
    greater.beginElse();
    greater.yield(y);
    greater.end();
    f.returns(greater.output());
    f.end();
    // end snippet
    assertProgram("max", 7 * 11, () -> Arith.muli(b, call(f.op(), 7, -3), call(f.op(), 2, 11)));
  }

  @Test
  void whileLoop() throws IOException {
    // snippet: gcd
    try (FunctionScope f = Func.define(b, "gcd")) {
      WhileScope loop = Scf.beginWhile(b);
      try (loop) {
        Value x = loop.carry("x", f.parameter("a", I64));
        Value y = loop.carry("y", f.parameter("b", I64));
        loop.condition(Arith.cmpi(b, CmpIPredicate.NE, y, Arith.constant(b, 0, I64)));
        loop.yield(y, Arith.remui(b, x, y));
      }
      f.returns(loop.output(0));
    }
    // end snippet
    assertProgram("while", 21, () -> call(function("gcd"), 1071, 462));
  }

  @Test
  void twoCarriedValues() throws IOException {
    // snippet: fibonacci
    Consumer<ForScope> round =
        loop -> {
          Value current = loop.carry("current", Arith.constant(b, 0, I64));
          Value next = loop.carry("next", Arith.constant(b, 1, I64));
          loop.yield(next, Arith.addi(b, current, next));
        };
    FuncOp fibonacci =
        Func.define(
            b,
            "fibonacci",
            f -> {
              Value zero = Arith.constant(b, 0, I64);
              Value one = Arith.constant(b, 1, I64);
              f.returns(Scf.forLoop(b, zero, f.parameter("n", I64), one, round).output(0));
            });
    // end snippet
    assertProgram("two-carried", 12_586_269_025L, () -> call(fibonacci, 50));
  }

  /** Adds up how many Collatz steps take each number from 1 to 10 down to 1. */
  @Test
  void nestedScopes() throws IOException {
    assertProgram(
        "nested",
        0 + 1 + 7 + 2 + 5 + 8 + 16 + 3 + 19 + 6,
        () ->
            Scf.forLoop(
                    b,
                    number(1),
                    number(11),
                    number(1),
                    outer -> {
                      Value steps = collatzSteps(outer.index());
                      outer.yield(Arith.addi(b, outer.carry("total", number(0)), steps));
                    })
                .output());
  }

  private Value collatzSteps(Value start) {
    Value one = number(1);
    WhileScope loop = Scf.beginWhile(b);
    try (loop) {
      Value n = loop.carry("n", start);
      Value goesOn = Arith.cmpi(b, CmpIPredicate.NE, n, one);
      Value odd = loop.condition(goesOn, Arith.trunci(b, n, I1)).get(0);
      Value steps = loop.carry("steps", number(0));
      IfScope next =
          Scf.ifThenElse(
              b,
              odd,
              then -> then.yield(Arith.addi(b, Arith.muli(b, n, number(3)), one)),
              otherwise -> otherwise.yield(Arith.shrui(b, n, one)));
      loop.yield(next.output(), Arith.addi(b, steps, one));
    }
    assertThat(Value.typesOf(loop.outputs())).containsExactly(I64, I64, I1);
    return loop.output(1);
  }

  @Test
  void blocksAndBranches() throws IOException {
    // snippet: blocks
    try (FunctionScope f = Func.define(b, "abs").results(I64)) {
      Value x = f.parameter("x", I64);
      Value zero = Arith.constant(b, 0, I64);
      Block negate = b.createBlock();
      Block exit = b.createBlock(I64);
      Value negative = Arith.cmpi(b, CmpIPredicate.SLT, x, zero);
      Cf.condBr(b, negative, negate, List.of(), exit, x);

      b.moveToEnd(negate);
      Cf.br(b, exit, Arith.subi(b, zero, x));

      b.moveToEnd(exit);
      f.returns(exit.getArgument(0));
    }
    // end snippet
    assertProgram(
        "blocks", 5 + 8, () -> Arith.addi(b, call(function("abs"), -5), call(function("abs"), 8)));
  }

  @Test
  void scopesThatYieldNothing() {
    FuncOp idle =
        Func.define(
            b,
            "idle",
            f -> {
              Value c = f.parameter("c", I1);
              Scf.ifThen(b, c, then -> Scf.whileLoop(b, loop -> loop.condition(c)));
              Scf.ifThenElse(b, c, then -> {}, otherwise -> {});
            });
    assertThatOp(idle).isValid().hasOps(YieldOp.class, 4);
  }

  @Test
  void aRewriterOpensScopesWhereverOpsAreValid() {
    Value n = number(4);
    Rewriter rewriter = new Rewriter();
    rewriter.moveToEnd(module.op().block());
    ForScope loop = Scf.forLoop(rewriter, n, n, n, body -> body.yield(body.carry("same", n)));
    assertThatOp(module.op()).isValid();
    assertThat(loop.output().getLocation()).isEqualTo(Location.unknown());
  }
}
