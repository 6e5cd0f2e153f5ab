package dev.irdl.arith;

import dev.irdl.arith.internal.ElementTypes;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Rewriter;
import java.math.BigInteger;

/** Turns a comparison of a converted integer with a float constant into one of integers. */
final class IntToFloatComparison {
  private IntToFloatComparison() {}

  /** Rewrites a comparison with a number, unless the rounding of the conversion could matter. */
  static boolean rewrite(
      CmpFOp op, IntegerToFloatOp conversion, FloatValue bound, Rewriter rewriter) {
    FloatFormat format = bound.format();
    Signedness signedness = conversion.signedness();
    if (!conversion.isExact() && !format.hasInfinity()) {
      return false; // What is too large may become a NaN, so the conversion does not keep order.
    }
    int width = ElementTypes.width(conversion.in());
    CmpFPredicate predicate = op.predicate();
    if (FloatValue.ofInteger(format, signedness.maxValue(width)).compare(bound)
        == FloatValue.Order.LESS) {
      return answer(op, predicate.holds(FloatValue.Order.LESS), rewriter);
    }
    if (FloatValue.ofInteger(format, signedness.minValue(width)).compare(bound)
        == FloatValue.Order.GREATER) {
      return answer(op, predicate.holds(FloatValue.Order.GREATER), rewriter);
    }
    BigInteger whole = bound.toBigInteger().orElse(null);
    if (whole == null || (!conversion.isExact() && whole.abs().bitLength() > format.precision())) {
      return false;
    }
    boolean below = predicate.holds(FloatValue.Order.LESS);
    boolean at = predicate.holds(FloatValue.ofInteger(format, whole).compare(bound));
    boolean above = predicate.holds(FloatValue.Order.GREATER);
    for (CmpIPredicate same : CmpIPredicate.values()) {
      if ((same.isEquality() || same.signedness() == signedness)
          && same.holds(-1) == below
          && same.holds(0) == at
          && same.holds(1) == above) {
        Value constant =
            Arith.constant(rewriter, IntegerAttr.wrapping(whole, conversion.in().getType()));
        rewriter.replace(op, Arith.cmpi(rewriter, same, conversion.in(), constant));
        return true;
      }
    }
    return answer(op, at, rewriter); // No predicate is left but those that ignore the order.
  }

  private static boolean answer(CmpFOp op, boolean holds, Rewriter rewriter) {
    rewriter.replace(op, Arith.constant(rewriter, holds));
    return true;
  }
}
