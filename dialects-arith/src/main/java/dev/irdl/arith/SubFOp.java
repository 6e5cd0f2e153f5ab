package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Subtracts one float from another. */
@OpDef(name = "subf")
public abstract class SubFOp extends FloatBinaryOp {}
