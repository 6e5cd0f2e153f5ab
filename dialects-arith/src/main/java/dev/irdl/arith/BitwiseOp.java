package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** An integer op that works on each bit by itself. */
@OpBase(traits = {Pure.class, Commutative.class})
abstract class BitwiseOp extends IntegerBinaryOp {

  final boolean hasComplementaryOperands() {
    return lhs().equals(XOrIOp.complemented(rhs())) || rhs().equals(XOrIOp.complemented(lhs()));
  }

  /** Works on narrow operands and widens the result, where both operands are widened alike. */
  @Canonicalize
  boolean extendAfterwards(Rewriter rewriter) {
    if (!(Producers.of(lhs()) instanceof IntegerExtensionOp left
        && Producers.of(rhs()) instanceof IntegerExtensionOp right
        && left.isLike(right))) {
      return false;
    }
    OpDraft narrow = new OpDraft(getDefinition()).set("lhs", left.in()).set("rhs", right.in());
    Value bits = rewriter.insert(narrow.setLocation(getLocation()).create()).getResult(0);
    rewriter.replace(this, left.extend(rewriter, bits, result().getType()));
    return true;
  }
}
