package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Divides signed integers, and rounds toward positive infinity. */
@OpDef(name = "ceildivsi")
public abstract class CeilDivSIOp extends IntegerBinaryOp implements Division {}
