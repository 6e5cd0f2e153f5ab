package dev.irdl.math;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.arith.IntegerOrIndex;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;

/** A function of one integer, or of each element of a vector or a tensor of integers. */
@OpBase(format = "$operand attr-dict `:` type($result)")
public abstract class IntegerUnaryOp extends Operation implements Foldable, HasIntegerRanges {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The argument. */
  @Operand
  @T
  public abstract Value operand();

  /** The result. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for an integer. */
  public abstract Scalar evaluate(Scalar operand);

  @Override
  public Fold fold() {
    return Elementwise.fold(result(), operand(), this::evaluate);
  }
}
