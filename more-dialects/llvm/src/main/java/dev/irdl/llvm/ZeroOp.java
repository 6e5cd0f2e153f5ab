package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.TargetExtType;
import dev.irdl.trait.ConstantLike;

/** Gives the value whose bits are all zero, such as the null pointer. */
@OpDef(name = "mlir.zero", format = "attr-dict `:` type($result)")
public abstract class ZeroOp extends Operation implements ConstantLike {
  /** The value. */
  @Result
  @LlvmType
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return Llvm.zeroAttr();
  }

  /** Inserts the null pointer. */
  @Factory
  static Value nullPointer(IrBuilder builder) {
    return Llvm.mlirZero(builder, Llvm.pointerType());
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        !(result().getType() instanceof TargetExtType target) || target.canBeGlobal(),
        "cannot give %s, which has no zero",
        result().getType());
  }
}
