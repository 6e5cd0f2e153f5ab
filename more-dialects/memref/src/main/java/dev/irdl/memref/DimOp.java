package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.arith.Arith;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.shape.DimensionQuery;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;

/** Yields the size of one dimension of a buffer. */
@OpDef(name = "dim")
public abstract class DimOp extends Operation implements DimensionQuery, HasIntegerRanges {
  /** The buffer. */
  @Override
  @Operand
  @Base(BaseMemRefType.class)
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
    return MemRef.dim(builder, source, Arith.constant(builder, dimension, Types.INDEX));
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.rankedSourceOf(source());
    return uncast != null
        && MemRefValues.typeOf(uncast).rank() > 0
        && CastPatterns.setOperand(this, 0, uncast, rewriter);
  }

  @Canonicalize
  boolean readFromShapeOfReshape(Rewriter rewriter) {
    if (!(source().getDefiningOp() instanceof ReshapeOp reshape)) {
      return false;
    }
    long dimension = Match.integer(index()).orElse(-1);
    if (dimension < 0 || dimension >= MemRefValues.typeOf(reshape.shape()).dimSize(0)) {
      return false;
    }
    // The shape may be overwritten between the reshape and this op.
    rewriter.moveAfter(reshape);
    Value index = Arith.constant(rewriter, dimension, Types.INDEX);
    Value size = MemRef.load(rewriter, reshape.shape(), index);
    rewriter.replace(
        this,
        size.getType() instanceof IndexType ? size : Arith.indexCast(rewriter, size, Types.INDEX));
    return true;
  }

  @Override
  public IntegerRange rangeOf(Value size, Ranges ranges) {
    return IntegerRange.signed(size.getType(), 0, Long.MAX_VALUE);
  }
}
