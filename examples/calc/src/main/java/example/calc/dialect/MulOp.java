package example.calc.dialect;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;

/** Multiplies two numbers. */
@OpDef(name = "mul", traits = Commutative.class)
public abstract class MulOp extends ArithmeticOp {
  @Override
  protected long apply(long a, long b) {
    return Math.multiplyExact(a, b);
  }

  // snippet: canonicalize
  /** {@code x * 2} is {@code x + x}, and overflows when that does. */
  @Canonicalize
  boolean doubleByAdding(Rewriter rewriter) {
    if (Match.integer(rhs()).orElse(0) != 2) {
      return false;
    }
    rewriter.replace(this, CalcOps.add(rewriter, lhs(), lhs()));
    return true;
  }
  // end snippet
}
