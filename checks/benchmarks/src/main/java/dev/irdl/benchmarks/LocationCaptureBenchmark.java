package dev.irdl.benchmarks;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to build, check and insert one {@code arith.addi}, with and without its Java line. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 10, time = 1)
@Fork(1)
public class LocationCaptureBenchmark {
  private static final int OPS = 1000;

  /** Whether ops record their Java line. */
  @Param({"true", "false"})
  public boolean capture;

  /** How far the front end has recursed, which should make no difference. */
  @Param({"0", "200"})
  public int depth;

  /** Builds a function of a thousand additions. */
  @Benchmark
  @OperationsPerInvocation(OPS)
  public FuncOp buildOp() {
    return buildAt(depth);
  }

  private FuncOp buildAt(int frames) {
    if (frames > 0) {
      return buildAt(frames - 1);
    }
    IrBuilder b = new IrBuilder();
    b.captureJavaLocations(capture);
    try (FunctionScope f = Func.define(b, "chain")) {
      Value step = f.parameter("step", Types.I64);
      Value sum = step;
      for (int i = 0; i < OPS; i++) {
        sum = Arith.addi(b, sum, step);
      }
      f.returns(sum);
      return f.op();
    }
  }
}
