package dev.irdl.benchmarks;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.INDEX;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.memref.MemRef;
import dev.irdl.scf.ForScope;
import dev.irdl.scf.IfScope;
import dev.irdl.scf.Scf;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;

/** Builds the seeded IR that the benchmarks work on. */
public final class Workloads {
  private static final int OPS_PER_CHAIN = 500;
  private static final int OPS_PER_LOOP_NEST = 100;
  private static final int FLOATS_PER_GLOBAL = 1 << 16;

  private final IrBuilder b = new IrBuilder();
  private final Random random = new Random(1);

  private Workloads() {
    b.captureJavaLocations(false);
  }

  /** Takes the name and the size of a workload, and prints it. */
  public static void main(String[] arguments) throws IOException {
    IrPrinter.standard().print(build(arguments[0], Integer.parseInt(arguments[1])), System.out);
    System.out.flush();
  }

  /** Returns a module of about so many ops, or for {@code data} so many floats. */
  static ModuleOp build(String name, int size) {
    Workloads workloads = new Workloads();
    return switch (name) {
      case "arithmetic" -> workloads.module(size, OPS_PER_CHAIN, workloads::chain);
      case "loops" -> workloads.module(size, OPS_PER_LOOP_NEST, workloads::loopNest);
      case "distinct" -> numbered(build("loops", size));
      case "data" -> workloads.module(size, FLOATS_PER_GLOBAL, workloads::global);
      default -> throw new IllegalArgumentException("there is no workload '" + name + "'");
    };
  }

  /** Gives each op an attribute of its own, so that no work can be shared between ops. */
  private static ModuleOp numbered(ModuleOp module) {
    long number = 0;
    for (Operation op : Walk.preOrder(module)) {
      op.setAttribute("bench.id", IntegerAttr.of(number++, I32));
    }
    return module;
  }

  private ModuleOp module(int size, int sizePerSymbol, BiConsumer<String, Integer> symbol) {
    try (ModuleScope module = Builtin.beginModule(b)) {
      for (int done = 0; done < size; done += sizePerSymbol) {
        symbol.accept("s" + done, Math.min(sizePerSymbol, size - done));
      }
      return module.op();
    }
  }

  private void chain(String name, int ops) {
    try (FunctionScope f = Func.define(b, name)) {
      f.returns(mix(f.parameter("x", I32), f.parameter("y", I32), ops));
    }
  }

  /**
   * Two loops over a matrix around a conditional, which take about ten ops beside their arithmetic.
   */
  private void loopNest(String name, int ops) {
    int opsPerPart = Math.max(ops - 14, 0) / 3;
    try (FunctionScope f = Func.define(b, name)) {
      Value matrix = f.parameter("matrix", MemRefType.of(I32, 64, 64));
      Value seed = f.parameter("seed", I32);
      Value zero = Arith.constant(b, 0, INDEX);
      Value one = Arith.constant(b, 1, INDEX);
      Value end = Arith.constant(b, 64, INDEX);
      ForScope rows = Scf.beginFor(b, zero, end, one);
      try (rows) {
        Value total = rows.carry("total", seed);
        ForScope columns = Scf.beginFor(b, zero, end, one);
        try (columns) {
          Value sum = columns.carry("sum", total);
          List<Value> cell = List.of(rows.index(), columns.index());
          Value mixed = mix(sum, MemRef.load(b, matrix, cell), opsPerPart);
          IfScope less = Scf.beginIf(b, Arith.cmpi(b, CmpIPredicate.SLT, mixed, seed));
          try (less) {
            less.yield(mix(seed, mixed, opsPerPart));
            less.beginElse();
            less.yield(mix(sum, mixed, opsPerPart));
          }
          MemRef.store(b, less.output(), matrix, cell);
          columns.yield(less.output());
        }
        rows.yield(columns.output());
      }
      f.returns(rows.output());
    }
  }

  private void global(String name, int floats) {
    double[] values = random.doubles(floats).map(value -> (float) value).toArray();
    MemRef.globalBuilder(name, MemRefType.of(F32, floats))
        .initialValue(
            DenseElementsAttr.ofDoubles(
                Builtin.rankedTensorType(List.of((long) floats), F32), values))
        .insert(b);
  }

  /** Builds ops that each combine the latest value with a constant or an earlier value. */
  private Value mix(Value x, Value y, int ops) {
    List<Value> values = new ArrayList<>(List.of(x, y));
    for (int built = 0; built < ops; built++) {
      Value latest = values.get(values.size() - 1);
      Value other = values.get(random.nextInt(values.size() - 1));
      if (random.nextInt(6) == 0) {
        other = Arith.constant(b, random.nextInt(100), I32);
        built++;
      }
      values.add(
          switch (random.nextInt(5)) {
            case 0 -> Arith.addi(b, latest, other);
            case 1 -> Arith.subi(b, latest, other);
            case 2 -> Arith.muli(b, latest, other);
            case 3 -> Arith.xori(b, latest, other);
            default -> Arith.maxsi(b, latest, other);
          });
    }
    return values.get(values.size() - 1);
  }
}
