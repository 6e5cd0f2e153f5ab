package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.PointerLike;
import dev.irdl.llvm.type.ScalarOrVectorOf;
import dev.irdl.trait.Pure;

/** Clears some bits of a pointer. */
@OpDef(
    name = "intr.ptrmask",
    traits = Pure.class,
    format = "$address `,` $mask attr-dict `:` functional-type(operands, results)")
public abstract class PtrMaskOp extends Operation {
  @Var
  @PointerLike
  @interface T {}

  /** The pointer. */
  @Operand
  @T
  public abstract Value address();

  /** The bits to keep. */
  @Operand
  @ScalarOrVectorOf(IntegerType.class)
  public abstract Value mask();

  /** A pointer into the same object. */
  @Result
  @T
  public abstract Value result();
}
