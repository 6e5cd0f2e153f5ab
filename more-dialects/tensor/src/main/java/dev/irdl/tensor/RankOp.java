package dev.irdl.tensor;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** Yields the number of dimensions of a tensor. */
@OpDef(name = "rank", traits = Pure.class, format = "$tensor attr-dict `:` type($tensor)")
public abstract class RankOp extends Operation implements Foldable, NamesResults {
  /** The tensor. */
  @Operand
  @Base(TensorType.class)
  public abstract Value tensor();

  /** Its rank. */
  @Result
  @Index
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "rank";
  }

  @Override
  public Fold fold() {
    return ShapedValues.foldRank(tensor());
  }
}
