package dev.irdl.tensor;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.shape.DimensionQuery;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Rewriter;
import java.util.List;
import java.util.stream.IntStream;

/** Yields the size of one dimension of a tensor. */
@OpDef(name = "dim")
public abstract class DimOp extends Operation implements DimensionQuery, HasIntegerRanges {
  /** The tensor. */
  @Override
  @Operand
  @Base(TensorType.class)
  public abstract Value source();

  /** The number of the dimension, which must be less than the rank when the op runs. */
  @Override
  @Operand
  @Index
  public abstract Value index();

  /** The size. */
  @Result
  @Index
  public abstract Value result();

  /** Yields the size of a dimension whose number is a constant. */
  @Factory
  static Value dim(IrBuilder builder, Value source, int dimension) {
    return Tensor.dim(builder, source, Arith.constant(builder, dimension, Types.INDEX));
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    if (Producers.of(source()) instanceof CastOp cast
        && cast.source().getType() instanceof RankedTensorType type
        && type.rank() > 0) {
      rewriter.modify(this, () -> setOperand(0, cast.source()));
      return true;
    }
    return false;
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange asked = ranges.of(index());
    List<Long> shape =
        source().getType() instanceof RankedTensorType type ? type.shape() : List.of();
    IntegerRange anySize = IntegerRange.signed(Types.INDEX, 0, Long.MAX_VALUE);
    return IntStream.range(0, shape.size())
        .filter(asked::contains)
        .mapToObj(shape::get)
        .map(size -> Sizes.isDynamic(size) ? anySize : IntegerRange.constant(Types.INDEX, size))
        .reduce(IntegerRange::union)
        .orElse(anySize);
  }
}
