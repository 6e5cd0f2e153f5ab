package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.Commutative;

/** An op that picks the greater or the lesser of two floats. */
@OpBase(traits = Commutative.class)
abstract class FloatExtremeOp extends FloatBinaryOp {
  @Override
  Fold simplify() {
    return lhs().equals(rhs()) ? Fold.to(lhs()) : Fold.none();
  }
}
