package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.arith.Arith;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Speculatable;
import org.jspecify.annotations.Nullable;

/** Yields the size of one dimension of a buffer. */
@OpDef(
    name = "dim",
    traits = NoMemoryEffect.class,
    format = "attr-dict $source `,` $index `:` type($source)")
public abstract class DimOp extends Operation
    implements HasIntegerRanges, Foldable, NamesResults, Speculatable {
  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The number of the dimension, which must be less than the rank when the op runs. */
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

  @Override
  public String resultName(int index) {
    return "dim";
  }

  @Override
  protected void verify(Verification check) {
    if (source().getType() instanceof MemRefType type && type.rank() == 0) {
      throw check.error("asks for a dimension of %s, which has none", type);
    }
  }

  @Override
  public boolean isSpeculatable() {
    return source().getType() instanceof MemRefType type && indexBelow(type.rank()) >= 0;
  }

  /** Returns the index if it is a constant from 0 to just below a limit, and else -1. */
  private int indexBelow(long limit) {
    long index = Match.integer(index()).orElse(-1);
    return index >= 0 && index < Math.min(limit, Integer.MAX_VALUE) ? (int) index : -1;
  }

  @Override
  public Fold fold() {
    if (!isSpeculatable()) {
      return Fold.none();
    }
    MemRefType type = MemRefValues.typeOf(source());
    int dimension = indexBelow(type.rank());
    IndexList.Entry size =
        type.isDynamicDim(dimension)
            ? statedSize(dimension)
            : IndexList.Entry.of(type.dimSize(dimension));
    if (size == null) {
      return Fold.none();
    }
    return size.value() != null
        ? Fold.to(size.value())
        : Fold.to(IntegerAttr.of(size.constant(), Types.INDEX));
  }

  private IndexList.@Nullable Entry statedSize(int dimension) {
    IndexList shape = MemRefValues.statedShapeOf(source());
    return shape == null ? null : shape.entries().get(dimension);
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
    int dimension = indexBelow(MemRefValues.typeOf(reshape.shape()).dimSize(0));
    if (dimension < 0) {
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
