package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Rounds a float to a signed integer. */
@OpBase(
    traits = Pure.class,
    format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class RoundToIntegerIntrinsic extends Operation {
  /** The float. */
  @Operand
  @FloatLike
  public abstract Value value();

  /** The integer. */
  @Result
  @LlvmType
  public abstract Value result();
}
