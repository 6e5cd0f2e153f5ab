package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;

/** Ends a block whose end is never reached. */
@OpDef(name = "unreachable", traits = Terminator.class, format = "attr-dict")
public abstract class UnreachableOp extends Operation {}
