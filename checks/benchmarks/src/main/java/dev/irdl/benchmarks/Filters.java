package dev.irdl.benchmarks;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.INDEX;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpFPredicate;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.memref.MemRef;
import dev.irdl.scf.ForScope;
import dev.irdl.scf.IfScope;
import dev.irdl.scf.Scf;
import java.util.List;

/**
 * Builds a thousand functions that each filter a signal and keep its peaks. They differ in their
 * types and constants. {@code WarmTimer.cpp} builds the same IR with MLIR's builders.
 */
final class Filters {
  private static final int TAPS = 4;

  private Filters() {}

  static ModuleOp build(boolean located) {
    IrBuilder b = new IrBuilder();
    b.captureJavaLocations(located);
    try (ModuleScope module = Builtin.beginModule(b)) {
      for (int number = 0; number < 1000; number++) {
        filter(b, number);
      }
      return module.op();
    }
  }

  private static void filter(IrBuilder b, int number) {
    int size = 64 + number;
    MemRefType row = MemRefType.of(F32, size);
    try (FunctionScope f = Func.define(b, "filter" + number)) {
      Value signal = f.parameter("signal", row);
      Value peaks = f.parameter("peaks", row);
      Value first = Arith.constant(b, 0, INDEX);
      Value end = Arith.constant(b, size - TAPS, INDEX);
      Value step = Arith.constant(b, 1, INDEX);
      Value zero = Arith.constant(b, 0.0, F32);
      ForScope loop = Scf.beginFor(b, first, end, step);
      try (loop) {
        Value peak = loop.carry("peak", zero);
        Value sum = zero;
        for (int tap = 0; tap < TAPS; tap++) {
          Value index = Arith.addi(b, loop.index(), Arith.constant(b, tap, INDEX));
          Value sample = MemRef.load(b, signal, List.of(index));
          Value weight = Arith.constant(b, number + tap / 8.0, F32);
          sum = Arith.addf(b, sum, Arith.mulf(b, sample, weight));
        }
        IfScope higher = Scf.beginIf(b, Arith.cmpf(b, CmpFPredicate.OGT, sum, peak));
        try (higher) {
          MemRef.store(b, sum, peaks, List.of(loop.index()));
          higher.yield(sum);
          higher.beginElse();
          higher.yield(peak);
        }
        loop.yield(higher.output());
      }
      f.returns(loop.output());
    }
  }
}
