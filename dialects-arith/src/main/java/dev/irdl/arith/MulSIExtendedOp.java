package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Multiplies signed integers, and gives both halves of the product. */
@OpDef(name = "mulsi_extended")
public abstract class MulSIExtendedOp extends MulExtendedOp {}
