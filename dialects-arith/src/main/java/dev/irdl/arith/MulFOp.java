package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Multiplies two floats. */
@OpDef(name = "mulf", traits = Commutative.class)
public abstract class MulFOp extends FloatBinaryOp {}
