package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Divides unsigned integers, and rounds up. */
@OpDef(name = "ceildivui")
public abstract class CeilDivUIOp extends IntegerBinaryOp implements Division {}
