package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.IntegerAttr;

/** Sets a constant number of bytes to one value, and never calls the C library. */
@OpDef(name = "intr.memset.inline")
public abstract class MemsetInlineOp extends FillIntrinsic {
  /** The number of bytes. */
  @Property(name = "len")
  public abstract IntegerAttr length();
}
