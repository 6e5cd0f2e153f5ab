package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.IntegerAttr;

/** Copies a constant number of bytes, and never calls the C library. */
@OpDef(name = "intr.memcpy.inline")
public abstract class MemcpyInlineOp extends CopyIntrinsic {
  /** The number of bytes. */
  @Property(name = "len")
  public abstract IntegerAttr length();
}
