package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Says that a variable has a value from here on. */
@OpDef(name = "intr.dbg.value")
public abstract class DbgValueOp extends DebugVariableIntrinsic {}
