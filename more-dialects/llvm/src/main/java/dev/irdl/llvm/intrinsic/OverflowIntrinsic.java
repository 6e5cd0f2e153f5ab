package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Integer arithmetic that also tells whether it overflowed. */
@OpBase(traits = Pure.class)
public abstract class OverflowIntrinsic extends Operation {
  /** The left operand. */
  @Operand
  @IntegerLike
  public abstract Value lhs();

  /** The right operand. */
  @Operand
  @IntegerLike
  public abstract Value rhs();

  /** A struct of the wrapped result, and of whether it overflowed. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type lhs) {
    return Llvm.structType(lhs, ShapedType.i1SameShape(lhs));
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        ShapedType.elementTypeOrSelf(lhs().getType())
            .equals(ShapedType.elementTypeOrSelf(rhs().getType())),
        "needs operands of one type, but has %s",
        getOperandTypes());
  }
}
