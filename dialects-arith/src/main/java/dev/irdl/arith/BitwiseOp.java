package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** An integer op that works on each bit by itself. */
@OpBase(traits = {Pure.class, Commutative.class})
public abstract class BitwiseOp extends IntegerBinaryOp {}
