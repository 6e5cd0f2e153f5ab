package dev.irdl.benchmarks;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import java.util.Locale;
import java.util.function.IntFunction;
import org.openjdk.jol.info.GraphLayout;

/** Reports the bytes that each op retains, as JOL finds them. */
public final class Footprint {
  private static final int OPS = 20_000;

  private Footprint() {}

  /** Prints the figures. */
  public static void main(String[] arguments) {
    report("arith.addi", Footprint::additions);
    report("arithmetic", ops -> Workloads.build("arithmetic", ops));
    report("loops", ops -> Workloads.build("loops", ops));
  }

  /** The difference between two sizes leaves out what ops share, such as their definitions. */
  private static void report(String name, IntFunction<Operation> workload) {
    Operation small = workload.apply(OPS);
    Operation large = workload.apply(2 * OPS);
    long bytes =
        GraphLayout.parseInstance(large).totalSize() - GraphLayout.parseInstance(small).totalSize();
    int ops = Walk.preOrder(large).size() - Walk.preOrder(small).size();
    System.out.printf(Locale.ROOT, "%-12s %.0f bytes per op%n", name, (double) bytes / ops);
  }

  private static Operation additions(int ops) {
    IrBuilder b = new IrBuilder();
    try (FunctionScope f = Func.define(b, "additions")) {
      Value sum = f.parameter("x", Types.I32);
      for (int i = 0; i < ops; i++) {
        sum = Arith.addi(b, sum, sum);
      }
      f.returns(sum);
      return f.op();
    }
  }
}
