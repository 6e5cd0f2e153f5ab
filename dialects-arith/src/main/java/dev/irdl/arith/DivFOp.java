package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Divides one float by another. */
@OpDef(name = "divf")
public abstract class DivFOp extends FloatBinaryOp {}
