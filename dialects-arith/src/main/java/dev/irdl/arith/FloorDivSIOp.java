package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Divides signed integers, and rounds toward negative infinity. */
@OpDef(name = "floordivsi")
public abstract class FloorDivSIOp extends IntegerBinaryOp implements Division {}
