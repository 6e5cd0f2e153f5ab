package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Adds two floats. */
@OpDef(name = "addf", traits = Commutative.class)
public abstract class AddFOp extends FloatBinaryOp {}
