package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Subtracts one integer from another. */
@OpDef(name = "subi")
public abstract class SubIOp extends OverflowingOp {}
