package dev.irdl.benchmarks;

import dev.irdl.builtin.Builtin;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time per op of what an embedder does, on one thread and a module of loops and arithmetic. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(LibraryBenchmark.OPS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 10, time = 1)
@Fork(1)
public class LibraryBenchmark {
  static final int OPS = 50_000;

  private final Operation module = workload();
  private final Source text = Source.of("module", module.toString());
  private final IrParser parser = IrParser.of(Context.discover()).withoutVerification();
  private final IrPrinter printer = IrPrinter.standard().assumingValid();
  private final Canonicalizer canonicalizer = new Canonicalizer();

  /** A copy of the module for a benchmark that changes it, made outside the measured time. */
  @State(Scope.Thread)
  public static class Copy {
    private Operation module = Builtin.moduleBuilder().build();

    /** Makes a fresh copy. */
    @Setup(Level.Invocation)
    public void renew(LibraryBenchmark original) {
      module = original.module.clone();
    }
  }

  /** Builds the module through the facades. */
  @Benchmark
  public Operation build() {
    return workload();
  }

  private static Operation workload() {
    return Workloads.build("loops", OPS);
  }

  /** Visits every op. */
  @Benchmark
  public void walk(Blackhole sink) {
    module.walk(sink::consume);
  }

  /** Verifies the module. */
  @Benchmark
  public void verify() {
    module.verify();
  }

  /** Clones the module. */
  @Benchmark
  public Operation copy() {
    return module.clone();
  }

  /** Replaces the uses of each op with its first operand, where the types allow. */
  @Benchmark
  public void replaceUses(Copy copy) {
    copy.module.walk(
        op -> {
          if (op.getResultCount() == 1
              && op.getOperandCount() > 0
              && op.getOperand(0).getType().equals(op.getResult(0).getType())) {
            op.getResult(0).replaceAllUsesWith(op.getOperand(0));
          }
        });
  }

  /** Parses the module's text. */
  @Benchmark
  public Operation parse() {
    return parser.parse(text);
  }

  /** Prints the module as bytes. */
  @Benchmark
  public void print() throws IOException {
    printer.print(module, OutputStream.nullOutputStream());
  }

  /** Canonicalizes the module. */
  @Benchmark
  public void canonicalize(Copy copy) {
    canonicalizer.run(copy.module);
  }
}
