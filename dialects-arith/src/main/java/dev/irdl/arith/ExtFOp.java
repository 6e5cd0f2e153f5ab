package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.internal.ElementTypes;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import org.jspecify.annotations.Nullable;

/** Converts a float to a wider format. */
@OpDef(
    name = "extf",
    format = "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
public abstract class ExtFOp extends FloatCastOp {
  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() > 0, "wider than", check);
  }

  @Override
  @Nullable Scalar convert(Scalar in, Type element) {
    return convertExactly(in, element);
  }

  @Override
  boolean seesThrough(CastOp source) {
    return source instanceof TruncFOp rounding && rounding.mayContract() && mayContract();
  }

  /**
   * Returns whether the wider format holds every number of the narrower, as not all tiny ones do.
   */
  boolean isExact() {
    FloatFormat source = ElementTypes.format(in());
    FloatFormat target = ElementTypes.format(out());
    if (source.width() > Byte.SIZE || target.width() >= Float.SIZE) {
      return true;
    }
    for (int bits = 0; bits < 1 << source.width(); bits++) {
      FloatValue value = FloatValue.ofBits(source, bits);
      if (!value.isNaN() && !value.isExactIn(target)) {
        return false;
      }
    }
    return true;
  }
}
