package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Tells for each lane whether its index is still below a bound. */
@OpDef(
    name = "intr.get.active.lane.mask",
    traits = Pure.class,
    format = "$base `,` $bound attr-dict `:` type($base) `,` type($bound) `to` type($result)")
public abstract class ActiveLaneMaskOp extends Operation {
  /** The index of the first lane. */
  @Operand
  @SignlessInteger
  public abstract Value base();

  /** The bound, which is unsigned. */
  @Operand
  @SignlessInteger
  public abstract Value bound();

  /** The mask. */
  @Result
  @LlvmType
  public abstract Value result();
}
