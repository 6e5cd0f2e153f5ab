package dev.irdl.arith;

import dev.irdl.trait.Commutative;
import dev.irdl.annotation.OpDef;

/** Adds two floats. */
@OpDef(name = "addf", traits = Commutative.class)
public abstract class AddFOp extends FloatBinaryOp {}
