package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** Yields the number of dimensions of a buffer. */
@OpDef(name = "rank", traits = Pure.class, format = "$memref attr-dict `:` type($memref)")
public abstract class RankOp extends Operation implements Foldable {
  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value memref();

  /** Its rank. */
  @Result
  @Index
  public abstract Value result();

  @Override
  public Fold fold() {
    return ShapedValues.foldRank(memref());
  }
}
