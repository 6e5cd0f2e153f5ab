package dev.irdl.affine;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builtin.IntegerSetAttr;
import dev.irdl.builtin.affine.IntegerSet;
import dev.irdl.ir.Value;
import dev.irdl.scf.AbstractIfScope;
import java.util.List;
import java.util.function.Consumer;

/**
 * An {@code affine.if} whose branches are being built. What the first yields decides its outputs.
 */
public final class IfScope extends AbstractIfScope {
  private IfScope(IrBuilder builder, IntegerSet set, List<? extends Value> inputs) {
    super(builder, Affine.ifBuilder(inputs, IntegerSetAttr.of(set), List.of()), YieldOp.class);
  }

  /** Opens a conditional, at the branch that runs if the dimensions and symbols lie in a set. */
  @Factory
  static IfScope beginIf(IrBuilder builder, IntegerSet set, Value... inputs) {
    return new IfScope(builder, set, List.of(inputs));
  }

  /** Builds a conditional whose first branch a lambda gives. */
  @Factory
  static IfScope ifThen(
      IrBuilder builder,
      IntegerSet set,
      List<? extends Value> inputs,
      Consumer<? super IfScope> then) {
    return fill(new IfScope(builder, set, inputs), then);
  }

  /**
   * Builds a conditional whose branches two lambdas give. The scope that it returns has the
   * outputs.
   */
  @Factory
  static IfScope ifThenElse(
      IrBuilder builder,
      IntegerSet set,
      List<? extends Value> inputs,
      Consumer<? super IfScope> then,
      Consumer<? super IfScope> otherwise) {
    return fillBoth(new IfScope(builder, set, inputs), then, otherwise);
  }

  @Override
  public IfOp op() {
    return (IfOp) super.op();
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Affine.yieldBuilder(values);
  }
}
