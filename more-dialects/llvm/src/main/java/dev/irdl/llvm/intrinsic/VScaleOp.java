package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;

/** Gives the factor by which the hardware scales vectors. */
@OpDef(name = "intr.vscale")
public abstract class VScaleOp extends Operation {
  /** The factor. */
  @Result
  @LlvmType
  public abstract Value result();
}
