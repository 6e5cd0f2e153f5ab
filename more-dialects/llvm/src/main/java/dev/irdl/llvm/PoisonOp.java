package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.ConstantLike;

/** Gives a value that spoils whatever is computed from it. */
@OpDef(name = "mlir.poison", format = "attr-dict `:` type($result)")
public abstract class PoisonOp extends Operation implements ConstantLike {
  /** The value. */
  @Result
  @LlvmType
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return Llvm.poisonAttr();
  }
}
