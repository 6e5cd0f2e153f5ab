package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Value;

/** Copies bytes between ranges that may overlap. */
@OpDef(name = "intr.memmove")
public abstract class MemmoveOp extends CopyIntrinsic {
  /** The number of bytes. */
  @Operand
  @SignlessInteger
  public abstract Value length();
}
