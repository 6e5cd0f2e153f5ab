package dev.irdl.arith;

import dev.irdl.trait.Commutative;
import dev.irdl.annotation.OpDef;

/** Picks the lesser of two floats, or a NaN if either is one. Negative zero is the lesser zero. */
@OpDef(name = "minimumf", traits = Commutative.class)
public abstract class MinimumFOp extends FloatBinaryOp {}
