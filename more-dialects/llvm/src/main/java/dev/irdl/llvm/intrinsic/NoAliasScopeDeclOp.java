package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.metadata.AliasScopeAttr;

/** Marks where an alias scope starts, so that a copy of this code can get its own. */
@OpDef(name = "intr.experimental.noalias.scope.decl", format = "$scope attr-dict")
public abstract class NoAliasScopeDeclOp extends Operation {
  /** The scope. */
  @Property
  public abstract AliasScopeAttr scope();
}
