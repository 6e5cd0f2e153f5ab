package dev.irdl.arith;

import dev.irdl.trait.Commutative;
import dev.irdl.annotation.OpDef;

/** Multiplies two floats. */
@OpDef(name = "mulf", traits = Commutative.class)
public abstract class MulFOp extends FloatBinaryOp {}
