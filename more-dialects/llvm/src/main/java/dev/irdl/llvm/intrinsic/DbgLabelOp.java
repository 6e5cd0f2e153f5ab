package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.debug.DiLabelAttr;

/** Says that a label of the source is here. */
@OpDef(name = "intr.dbg.label", format = "$label attr-dict")
public abstract class DbgLabelOp extends Operation {
  /** The label. */
  @Property
  public abstract DiLabelAttr label();
}
