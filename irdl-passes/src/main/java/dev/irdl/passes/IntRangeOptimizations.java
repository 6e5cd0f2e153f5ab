package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRangeAnalysis;

/**
 * The {@code int-range-optimizations} pass. It replaces each integer or comparison whose range
 * holds one value, and lets ops {@linkplain HasIntegerRanges#simplify simplify} themselves.
 */
public final class IntRangeOptimizations implements Pass {
  private final IntegerRangeAnalysis analysis;

  /** Creates the pass. */
  public IntRangeOptimizations() {
    this(IntegerRangeAnalysis.standard());
  }

  /** Creates the pass with an analysis that has rules for more ops. */
  public IntRangeOptimizations(IntegerRangeAnalysis analysis) {
    this.analysis = analysis;
  }

  @Override
  public String name() {
    return "int-range-optimizations";
  }

  @Override
  public String description() {
    return "Simplify with the ranges of integers";
  }

  @Override
  public void run(Operation op) {
    analysis.optimize(op);
  }
}
