package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Multiplies unsigned integers, and gives both halves of the product. */
@OpDef(name = "mului_extended")
public abstract class MulUIExtendedOp extends MulExtendedOp {}
