package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Picks the lesser of two floats. A NaN gives way to the other operand. */
@OpDef(name = "minnumf", traits = Commutative.class)
public abstract class MinNumFOp extends FloatBinaryOp {}
