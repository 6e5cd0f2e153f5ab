package dev.irdl.index;

import dev.irdl.annotation.OpBase;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** An op whose operands may be swapped and regrouped. */
@OpBase(traits = {Pure.class, Commutative.class})
abstract class AssociativeOp extends BinaryOp {}
