package dev.irdl.arith;

import dev.irdl.trait.Commutative;
import dev.irdl.annotation.OpDef;

/** Picks the lesser of two floats. A NaN gives way to the other operand. */
@OpDef(name = "minnumf", traits = Commutative.class)
public abstract class MinNumFOp extends FloatBinaryOp {}
