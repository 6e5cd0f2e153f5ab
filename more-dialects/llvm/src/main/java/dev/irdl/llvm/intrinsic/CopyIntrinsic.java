package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** An intrinsic that copies a range of bytes. */
@OpBase
public abstract class CopyIntrinsic extends BulkMemoryIntrinsic {
  /** Where they are read. */
  @Operand
  @Pointer
  public abstract Value source();
}
