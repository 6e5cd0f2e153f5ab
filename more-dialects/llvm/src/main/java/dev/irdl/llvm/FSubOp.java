package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;

/** Subtracts floats. */
@OpDef(name = "fsub")
public abstract class FSubOp extends FloatBinaryOp {}
