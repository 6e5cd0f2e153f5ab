package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.arith.IntegerOrIndex;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A signed integer to the power of another. The result wraps around, and a fraction is rounded
 * toward zero.
 */
@OpDef(
    name = "ipowi",
    format =
"""
$lhs `,` $rhs attr-dict `:` type($result)
`` custom<SameType>(ref(type($result)), type($rhs))
""")
public abstract class IPowIOp extends Operation
    implements Foldable, MatchedOperands, HasIntegerRanges {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The base. */
  @Operand
  @T
  public abstract Value lhs();

  /** The exponent. */
  @Operand
  @CanBe(T.class)
  public abstract Value rhs();

  /** The power. */
  @Result
  @T
  public abstract Value result();

  /** Returns the power, or null for zero to a negative one, which divides by zero. */
  public @Nullable Scalar evaluate(Scalar base, Scalar exponent) {
    BigInteger power = exponent.signed();
    if (power.signum() < 0 && !base.isOne() && !base.isAllOnes()) {
      return base.isZero() ? null : Scalar.of(base.type(), 0);
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(base.width());
    return Scalar.of(base.type(), base.signed().modPow(power.abs(), modulus));
  }

  @Override
  public Fold fold() {
    return Elementwise.fold(result(), lhs(), rhs(), this::evaluate);
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange base = ranges.of(lhs());
    IntegerRange exponent = ranges.of(rhs());
    Type type = defined.getType();
    if (base.signedMin() < 0 || exponent.signedMin() < 0 || exponent.signedMax() >= base.width()) {
      return IntegerRange.full(type);
    }
    BigInteger most =
        BigInteger.valueOf(Math.max(base.signedMax(), 1)).pow((int) exponent.signedMax());
    return most.bitLength() < base.width()
        ? IntegerRange.unsigned(type, Math.min(base.signedMin(), 1), most.longValue())
        : IntegerRange.full(type);
  }
}
