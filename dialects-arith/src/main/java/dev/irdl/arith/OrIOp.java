package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Keeps the bits that are set in either integer. */
@OpDef(name = "ori")
public abstract class OrIOp extends BitwiseOp {}
