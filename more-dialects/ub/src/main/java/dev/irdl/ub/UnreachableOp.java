package dev.irdl.ub;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;

/** Ends a block that never runs to its end. To reach it is undefined behaviour. */
@OpDef(name = "unreachable", traits = Terminator.class, format = "attr-dict")
public abstract class UnreachableOp extends Operation {}
