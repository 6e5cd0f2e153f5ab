package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.check.I8;
import dev.irdl.ir.Value;

/** An intrinsic that sets a range of bytes to one value. */
@OpBase
public abstract class FillIntrinsic extends BulkMemoryIntrinsic {
  /** The byte. */
  @Operand
  @I8
  public abstract Value value();
}
