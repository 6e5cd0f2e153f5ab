package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** An op that picks the greater or the lesser of two integers. */
@OpBase(traits = {Pure.class, Commutative.class})
public abstract class IntegerExtremeOp extends IntegerBinaryOp {}
