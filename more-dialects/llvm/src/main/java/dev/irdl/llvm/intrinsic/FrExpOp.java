package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasFastMath;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Splits a float into a fraction and a power of two. */
@OpDef(
    name = "intr.frexp",
    traits = Pure.class,
    format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class FrExpOp extends Operation implements HasFastMath {
  /** The float. */
  @Operand
  @FloatLike
  public abstract Value value();

  /** A struct of the fraction and the exponent. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return Llvm.structType(value, ShapedType.sameShape(value, Types.I32));
  }
}
