package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasFastMath;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** A function of a float and an integer exponent. */
@OpBase(
    traits = Pure.class,
    format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class ExponentIntrinsic extends Operation implements HasFastMath {
  /** The float. */
  @Operand
  @FloatLike
  public abstract Value value();

  /** The exponent, which is signed. */
  @Operand
  @SignlessInteger
  public abstract Value exponent();

  /** What is computed. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return value;
  }
}
