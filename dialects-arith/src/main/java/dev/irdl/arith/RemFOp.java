package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Gives the remainder of a division toward zero, as C's {@code fmod} does. */
@OpDef(name = "remf")
public abstract class RemFOp extends FloatBinaryOp {}
