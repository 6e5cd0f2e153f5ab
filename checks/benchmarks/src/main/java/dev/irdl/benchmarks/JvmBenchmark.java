package dev.irdl.benchmarks;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.jvm.JvmCompiler;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleBinaryOperator;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.ScriptEvaluator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The back end beside Janino: the time to get a callable for one expression, and to call it. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 30, time = 1)
@Measurement(iterations = 10, time = 1)
@Fork(1)
public class JvmBenchmark {
  private static final int SMALL = 100;
  private static final int LARGE = 100_000;

  /** One random expression of 100 ops, as IR and as Java. */
  @State(Scope.Thread)
  public static class Expression {
    private final Formula formula = new Formula(SMALL);
    private final DoubleBinaryOperator ours = formula.compile();
    private final DoubleBinaryOperator janino = formula.compileWithJanino();
    private double x = 0.75;
    private double y = 1.25;

    /** Makes sure that both compute the same. */
    @Setup
    public void compare() {
      if (Double.compare(ours.applyAsDouble(x, y), janino.applyAsDouble(x, y)) != 0) {
        throw new AssertionError("the results differ");
      }
    }
  }

  /** An expression of 100,000 ops, which no Java method could hold. */
  @State(Scope.Thread)
  public static class LargeExpression {
    private final Formula formula = new Formula(LARGE);
    private final DoubleBinaryOperator ours = formula.compile();
    private double x = 0.75;
    private double y = 1.25;
  }

  /** Goes from IR to an object whose classes are loaded and verified. */
  @Benchmark
  public Object compile(Expression state) {
    return state.formula.compile();
  }

  /** Goes from Java source to such an object. */
  @Benchmark
  public Object compileWithJanino(Expression state) {
    return state.formula.compileWithJanino();
  }

  /** Calls the expression. */
  @Benchmark
  public double call(Expression state) {
    return state.ours.applyAsDouble(state.x, state.y);
  }

  /** Calls Janino's. */
  @Benchmark
  public double callJanino(Expression state) {
    return state.janino.applyAsDouble(state.x, state.y);
  }

  /** Compiles the large expression. The time is for each 100 ops. */
  @Benchmark
  @OperationsPerInvocation(LARGE / SMALL)
  public Object compileLarge(LargeExpression state) {
    return state.formula.compile();
  }

  /** Calls the large expression. The time is for each 100 ops. */
  @Benchmark
  @OperationsPerInvocation(LARGE / SMALL)
  public double callLarge(LargeExpression state) {
    return state.ours.applyAsDouble(state.x, state.y);
  }

  /** A random tree of arithmetic on two parameters and constants, which are not counted as ops. */
  private static final class Formula {
    private final Random random = new Random(1);
    private final IrBuilder b = new IrBuilder();
    private final StringBuilder source = new StringBuilder("return ");
    private final Operation function;

    Formula(int ops) {
      try (FunctionScope f = Func.define(b, "applyAsDouble")) {
        f.returns(tree(ops, f.parameter("x", Types.F64), f.parameter("y", Types.F64)));
        function = f.op();
      }
      source.append(';');
    }

    private Value tree(int ops, Value x, Value y) {
      if (ops == 0) {
        return leaf(x, y);
      }
      int left = random.nextInt(ops);
      int operator = random.nextInt(3);
      source.append('(');
      Value lhs = tree(left, x, y);
      source.append(' ').append("+-*".charAt(operator)).append(' ');
      Value rhs = tree(ops - 1 - left, x, y);
      source.append(')');
      return switch (operator) {
        case 0 -> Arith.addf(b, lhs, rhs);
        case 1 -> Arith.subf(b, lhs, rhs);
        default -> Arith.mulf(b, lhs, rhs);
      };
    }

    private Value leaf(Value x, Value y) {
      int kind = random.nextInt(3);
      double constant = random.nextInt(1, 100) / 64.0;
      source.append(kind == 2 ? Double.toString(constant) : kind == 0 ? "x" : "y");
      return kind == 2 ? Arith.constant(b, FloatAttr.of(constant, Types.F64)) : kind == 0 ? x : y;
    }

    DoubleBinaryOperator compile() {
      return JvmCompiler.standard().compile(function).as(DoubleBinaryOperator.class);
    }

    DoubleBinaryOperator compileWithJanino() {
      try {
        return new ScriptEvaluator()
            .createFastEvaluator(
                source.toString(), DoubleBinaryOperator.class, new String[] {"x", "y"});
      } catch (CompileException e) {
        throw new AssertionError(e);
      }
    }
  }
}
