package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Says that a variable lies at an address for all its life. */
@OpDef(name = "intr.dbg.declare")
public abstract class DbgDeclareOp extends DebugVariableIntrinsic {
  @Override
  @Pointer
  public abstract Value value();
}
