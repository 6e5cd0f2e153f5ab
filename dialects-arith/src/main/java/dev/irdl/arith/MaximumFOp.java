package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/**
 * Picks the greater of two floats, or a NaN if either is one. Positive zero is the greater zero.
 */
@OpDef(name = "maximumf", traits = Commutative.class)
public abstract class MaximumFOp extends FloatBinaryOp {}
