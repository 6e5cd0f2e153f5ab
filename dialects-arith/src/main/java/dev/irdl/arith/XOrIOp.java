package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Sets the bits in which two integers differ. */
@OpDef(name = "xori")
public abstract class XOrIOp extends BitwiseOp {}
