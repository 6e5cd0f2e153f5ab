package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Value;

/** Sets bytes to one value. */
@OpDef(name = "intr.memset")
public abstract class MemsetOp extends FillIntrinsic {
  /** The number of bytes. */
  @Operand
  @SignlessInteger
  public abstract Value length();
}
