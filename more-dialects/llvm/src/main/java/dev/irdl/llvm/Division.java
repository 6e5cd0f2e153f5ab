package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Speculatable;
import java.math.BigInteger;

/**
 * A division or a remainder of integers. Some divisors are undefined behaviour, so it may run early
 * only with a constant that is none of those.
 */
@OpBase(traits = NoMemoryEffect.class)
public interface Division extends Speculatable {
  /** Returns the divisor. */
  Value rhs();

  /** Returns whether the operands are read as signed numbers. */
  boolean isSigned();

  /** Returns whether a divisor works with every dividend. The least number overflows with -1. */
  default boolean isSafe(IntegerAttr divisor) {
    return !divisor.isZero()
        && !(isSigned() && divisor.signedValue().equals(BigInteger.ONE.negate()));
  }

  @Override
  default boolean isSpeculatable() {
    return ConstantLike.valueOf(rhs()) instanceof IntegerAttr divisor && isSafe(divisor);
  }
}
