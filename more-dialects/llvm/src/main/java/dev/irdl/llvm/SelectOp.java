package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.BoolLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;

/** Chooses one of two values, or for a vector of conditions chooses lane by lane. */
@OpDef(
    name = "select",
    traits = Pure.class,
    format = "operands attr-dict `:` type($condition) `,` type($result)")
public abstract class SelectOp extends Operation implements HasFastMath, Foldable {
  @Var
  @LlvmType
  @interface T {}

  /** What decides. */
  @Operand
  @BoolLike
  public abstract Value condition();

  /** The value if it holds. */
  @Operand
  @T
  public abstract Value trueValue();

  /** The value otherwise. */
  @Operand
  @T
  public abstract Value falseValue();

  /** The chosen value. */
  @Result
  @T
  public abstract Value result();

  @Override
  public Fold fold() {
    return ConstantLike.valueOf(condition()) instanceof IntegerAttr truth
        ? Fold.to(truth.isZero() ? falseValue() : trueValue())
        : Fold.none();
  }
}
