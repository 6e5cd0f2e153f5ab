package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.arith.internal.OverflowFlags;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.rewrite.Fold;
import java.math.BigInteger;

/** A division of integers that rounds toward zero. */
@OpBase(format = IntegerBinaryOp.EXACT_FORMAT)
public abstract class TruncatingDivisionOp extends DivisionOp {
  /** Whether the result is poison if there is a remainder. */
  @Property(name = "isExact")
  public abstract boolean exact();

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return dividend.divide(divisor);
  }

  @Override
  Fold simplify() {
    return Producers.of(lhs()) instanceof MulIOp product
            && product.overflowFlags().contains(OverflowFlags.noWrap(signedness()))
        ? product.without(rhs())
        : Fold.none();
  }
}
