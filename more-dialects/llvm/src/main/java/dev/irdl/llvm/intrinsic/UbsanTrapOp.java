package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.check.I8;
import dev.irdl.ir.Operation;

/** Ends the program because a sanitizer's check has failed. */
@OpDef(name = "intr.ubsantrap", format = "prop-dict attr-dict")
public abstract class UbsanTrapOp extends Operation {
  /** The number of the check. */
  @Property(storage = I8.class)
  public abstract int failureKind();
}
