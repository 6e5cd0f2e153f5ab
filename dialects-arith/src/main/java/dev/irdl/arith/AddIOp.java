package dev.irdl.arith;

import dev.irdl.trait.Commutative;
import dev.irdl.annotation.OpDef;

/** Adds two integers. */
@OpDef(name = "addi", traits = Commutative.class)
public abstract class AddIOp extends OverflowingOp {}
