package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.arith.IntegerOrIndex;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A float to the power of a signed integer. */
@OpDef(
    name = "fpowi",
    format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")
public abstract class FPowIOp extends FloatOp {
  /** The base. */
  @Operand
  @T
  public abstract Value lhs();

  /** The exponent, or one for each element. */
  @Operand
  @Like(IntegerOrIndex.class)
  public abstract Value rhs();

  /** The power. */
  @Result
  @T
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    check.require(
        ShapedType.haveCompatibleShapes(lhs().getType(), rhs().getType()),
        "needs an exponent of the same shape as its base, but has %s for %s",
        rhs().getType(),
        lhs().getType());
  }

  /** Returns the power, or null for a base of {@code f80} or {@code f128}. */
  public @Nullable FloatValue evaluate(FloatValue base, Scalar exponent) {
    BigInteger power = exponent.signed();
    // Beyond a long, every base has overflowed or vanished, and only sign and parity matter.
    long limited =
        power.bitLength() < Long.SIZE
            ? power.longValue()
            : (power.signum() > 0 ? Long.MAX_VALUE - 1 : Long.MIN_VALUE)
                + (power.testBit(0) ? 1 : 0);
    return Floats.fromDouble(MathFunctions.powi(base.toDouble(), limited), base, base);
  }
}
