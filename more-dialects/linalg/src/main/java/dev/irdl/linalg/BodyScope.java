package dev.irdl.linalg;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builder.YieldingScope;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.LoopNest;
import dev.irdl.linalg.internal.Operands;
import java.util.List;
import java.util.function.Consumer;

/**
 * A {@code linalg.generic}, {@code linalg.map} or {@code linalg.reduce} whose body is being built.
 */
public final class BodyScope extends YieldingScope {
  private BodyScope(IrBuilder builder, OpBuilder<? extends StructuredOp, ?> op) {
    super(builder, Kind.LOOP, op);
  }

  /** Opens the body of a generic op. A loop that no output depends on is a reduction. */
  @Factory
  static BodyScope beginGeneric(
      IrBuilder builder,
      List<? extends Value> inputs,
      List<? extends Value> outputs,
      List<AffineMap> maps) {
    return new BodyScope(
        builder,
        Linalg.genericBuilder(inputs, outputs, maps, LoopNest.iteratorsFor(maps, outputs.size())));
  }

  /** Builds a generic op whose body a lambda gives. The scope that it returns has the results. */
  @Factory
  static BodyScope generic(
      IrBuilder builder,
      List<? extends Value> inputs,
      List<? extends Value> outputs,
      List<AffineMap> maps,
      Consumer<? super BodyScope> body) {
    return fill(beginGeneric(builder, inputs, outputs, maps), body);
  }

  /** Opens the body of a map. */
  @Factory
  static BodyScope beginMap(IrBuilder builder, List<? extends Value> inputs, Value output) {
    return new BodyScope(builder, Linalg.mapBuilder(inputs, output));
  }

  /** Builds a map whose body a lambda gives. The scope that it returns has the result. */
  @Factory
  static BodyScope map(
      IrBuilder builder,
      List<? extends Value> inputs,
      Value output,
      Consumer<? super BodyScope> body) {
    return fill(beginMap(builder, inputs, output), body);
  }

  /** Opens the body of a reduction along some dimensions of the inputs. */
  @Factory
  static BodyScope beginReduce(
      IrBuilder builder,
      List<? extends Value> inputs,
      List<? extends Value> outputs,
      List<Long> dimensions) {
    return new BodyScope(builder, Linalg.reduceBuilder(inputs, outputs, dimensions));
  }

  /** Builds a reduction whose body a lambda gives. The scope that it returns has the results. */
  @Factory
  static BodyScope reduce(
      IrBuilder builder,
      List<? extends Value> inputs,
      List<? extends Value> outputs,
      List<Long> dimensions,
      Consumer<? super BodyScope> body) {
    return fill(beginReduce(builder, inputs, outputs, dimensions), body);
  }

  @Override
  public StructuredOp op() {
    return (StructuredOp) super.op();
  }

  /** Returns the element of an input, for use in the body. */
  public Value in(int input) {
    return argument(0, checked("input", input, op().inputs().size()));
  }

  /** Returns the element that an output holds so far, for use in the body. */
  public Value out(int output) {
    return argument(op().inputs().size(), checked("output", output, op().outputs().size()));
  }

  private Value argument(int first, int index) {
    return op().body().getEntry().getArgument(first + index);
  }

  /** Returns the index of a loop, for use anywhere in the body, even in the regions of its ops. */
  public Value index(int loop) {
    requireOpen("give an index");
    IndexOp index =
        Linalg.indexBuilder(checked("loop", loop, op().iteratorTypes().size()))
            .withLocation(builder().location())
            .build();
    Block body = op().body().getEntry();
    return (body.equals(builder().block()) ? builder().insert(index) : body.prepend(index))
        .result();
  }

  private int checked(String what, int index, int count) {
    if (index < 0 || index >= count) {
      throw error("has no %s #%s: it has %s", what, index, count);
    }
    return index;
  }

  private List<Type> elementTypes() {
    return Operands.elementsOf(List.of(), Value.typesOf(op().outputs()));
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Linalg.yieldBuilder(values);
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    if (!terminator.getOperandTypes().equals(elementTypes())) {
      throw error(
          "cannot yield %s: its outputs hold %s", terminator.getOperandTypes(), elementTypes());
    }
  }

  @Override
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    if (!op().outputs().isEmpty()) {
      throw error("cannot end without a yield: its outputs hold %s", elementTypes());
    }
    return yieldOf(List.of());
  }
}
