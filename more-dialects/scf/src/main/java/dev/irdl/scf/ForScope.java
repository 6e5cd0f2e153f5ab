package dev.irdl.scf;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.LoopScope;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.Consumer;

/** An {@code scf.for} whose body is being built. */
public final class ForScope extends LoopScope {
  private ForScope(IrBuilder builder, Value lowerBound, Value upperBound, Value step) {
    super(builder, Scf.forBuilder(lowerBound, upperBound, step, List.of()));
  }

  /** Opens a loop from a lower bound up to, but without, an upper bound. */
  @Factory
  static ForScope beginFor(IrBuilder builder, Value lowerBound, Value upperBound, Value step) {
    return new ForScope(builder, lowerBound, upperBound, step);
  }

  /** Builds a loop whose body a lambda gives. The scope that it returns has the outputs. */
  @Factory
  static ForScope forLoop(
      IrBuilder builder,
      Value lowerBound,
      Value upperBound,
      Value step,
      Consumer<? super ForScope> body) {
    return fill(beginFor(builder, lowerBound, upperBound, step), body);
  }

  @Override
  public ForOp op() {
    return (ForOp) super.op();
  }

  /** Returns the index, for use in the body. */
  public Value index() {
    return op().index();
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Scf.yieldBuilder(values);
  }
}
