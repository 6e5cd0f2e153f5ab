package dev.irdl.affine;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Location;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.LoopScope;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An {@code affine.for} whose body is being built. */
public final class ForScope extends LoopScope {
  private ForScope(IrBuilder builder, ForOpBuilder unbuilt) {
    super(builder, unbuilt);
  }

  /**
   * Opens a loop from the greatest result of one map up to, but without, the least of another.
   *
   * @throws IllegalArgumentException if the step is not positive
   */
  @Factory
  static ForScope beginFor(
      IrBuilder builder, AppliedMap lowerBound, AppliedMap upperBound, long step) {
    if (step <= 0) {
      throw new IllegalArgumentException("the step of a loop must be positive, but is " + step);
    }
    return new ForScope(builder, ForOp.forBuilder(lowerBound, upperBound, step, List.of()));
  }

  /** Opens a loop with a step of 1, from a lower bound up to, but without, an upper bound. */
  @Factory
  static ForScope beginFor(IrBuilder builder, long lowerBound, long upperBound) {
    return beginFor(builder, AppliedMap.of(lowerBound), AppliedMap.of(upperBound), 1);
  }

  /** Opens a loop with a step of 1, from a lower bound up to, but without, an upper bound. */
  @Factory
  static ForScope beginFor(IrBuilder builder, long lowerBound, Value upperBound) {
    return beginFor(builder, AppliedMap.of(lowerBound), AppliedMap.of(upperBound), 1);
  }

  /** Opens a loop with a step of 1, from a lower bound up to, but without, an upper bound. */
  @Factory
  static ForScope beginFor(IrBuilder builder, Value lowerBound, long upperBound) {
    return beginFor(builder, AppliedMap.of(lowerBound), AppliedMap.of(upperBound), 1);
  }

  /** Opens a loop with a step of 1, from a lower bound up to, but without, an upper bound. */
  @Factory
  static ForScope beginFor(IrBuilder builder, Value lowerBound, Value upperBound) {
    return beginFor(builder, AppliedMap.of(lowerBound), AppliedMap.of(upperBound), 1);
  }

  /** Builds a loop whose body a lambda gives. The scope that it returns has the outputs. */
  @Factory
  static ForScope forLoop(
      IrBuilder builder,
      AppliedMap lowerBound,
      AppliedMap upperBound,
      long step,
      Consumer<? super ForScope> body) {
    return fill(beginFor(builder, lowerBound, upperBound, step), body);
  }

  /** Builds a loop with a step of 1, whose body a lambda gives. */
  @Factory
  static ForScope forLoop(
      IrBuilder builder, long lowerBound, long upperBound, Consumer<? super ForScope> body) {
    return fill(beginFor(builder, lowerBound, upperBound), body);
  }

  /** Builds a loop with a step of 1, whose body a lambda gives. */
  @Factory
  static ForScope forLoop(
      IrBuilder builder, long lowerBound, Value upperBound, Consumer<? super ForScope> body) {
    return fill(beginFor(builder, lowerBound, upperBound), body);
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
  protected Value addCarried(Value initial, Location location) {
    op().setOperands(
            "initial", Stream.concat(op().initial().stream(), Stream.of(initial)).toList());
    return op().block().addArgument(initial.getType(), location);
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Affine.yieldBuilder(values);
  }
}
