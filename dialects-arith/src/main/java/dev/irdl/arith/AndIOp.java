package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Keeps the bits that are set in both integers. */
@OpDef(name = "andi")
public abstract class AndIOp extends BitwiseOp {}
