package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Picks the lesser of two floats, or a NaN if either is one. Negative zero is the lesser zero. */
@OpDef(name = "minimumf", traits = Commutative.class)
public abstract class MinimumFOp extends FloatBinaryOp {}
