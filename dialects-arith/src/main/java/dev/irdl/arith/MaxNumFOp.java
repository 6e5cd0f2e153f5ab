package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Picks the greater of two floats. A NaN gives way to the other operand. */
@OpDef(name = "maxnumf", traits = Commutative.class)
public abstract class MaxNumFOp extends FloatBinaryOp {}
