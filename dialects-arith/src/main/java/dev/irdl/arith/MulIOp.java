package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Multiplies two integers, and keeps the low half of the product. */
@OpDef(name = "muli", traits = Commutative.class)
public abstract class MulIOp extends OverflowingOp {}
