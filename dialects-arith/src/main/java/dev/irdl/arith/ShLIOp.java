package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Shifts an integer to the left. An amount of its width or more gives poison. */
@OpDef(name = "shli")
public abstract class ShLIOp extends OverflowingOp {}
