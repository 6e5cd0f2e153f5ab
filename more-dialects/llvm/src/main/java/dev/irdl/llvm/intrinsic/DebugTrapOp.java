package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Operation;

/** Stops in the debugger. */
@OpDef(name = "intr.debugtrap", format = "attr-dict")
public abstract class DebugTrapOp extends Operation {}
