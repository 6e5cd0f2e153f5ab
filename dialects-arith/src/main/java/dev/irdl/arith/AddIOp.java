package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Adds two integers. */
@OpDef(name = "addi", traits = Commutative.class)
public abstract class AddIOp extends OverflowingOp {}
