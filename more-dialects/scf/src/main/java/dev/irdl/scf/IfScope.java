package dev.irdl.scf;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.Consumer;

/** An {@code scf.if} whose branches are being built. What the first yields decides its outputs. */
public final class IfScope extends AbstractIfScope {
  private IfScope(IrBuilder builder, Value condition) {
    super(builder, Scf.ifBuilder(condition, List.of()), YieldOp.class);
  }

  /** Opens a conditional, at the branch that runs if the condition holds. */
  @Factory
  static IfScope beginIf(IrBuilder builder, Value condition) {
    return new IfScope(builder, condition);
  }

  /** Builds a conditional whose first branch a lambda gives. */
  @Factory
  static IfScope ifThen(IrBuilder builder, Value condition, Consumer<? super IfScope> then) {
    return fill(beginIf(builder, condition), then);
  }

  /**
   * Builds a conditional whose branches two lambdas give. The scope that it returns has the
   * outputs.
   */
  @Factory
  static IfScope ifThenElse(
      IrBuilder builder,
      Value condition,
      Consumer<? super IfScope> then,
      Consumer<? super IfScope> otherwise) {
    return fillBoth(beginIf(builder, condition), then, otherwise);
  }

  @Override
  public IfOp op() {
    return (IfOp) super.op();
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Scf.yieldBuilder(values);
  }
}
