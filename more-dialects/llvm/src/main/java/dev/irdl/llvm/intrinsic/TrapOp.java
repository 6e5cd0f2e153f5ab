package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Operation;

/** Ends the program abnormally. */
@OpDef(name = "intr.trap", format = "attr-dict")
public abstract class TrapOp extends Operation {}
