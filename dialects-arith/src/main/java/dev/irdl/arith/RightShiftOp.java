package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.trait.Pure;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A shift of an integer to the right. */
@OpBase(traits = Pure.class, format = IntegerBinaryOp.EXACT_FORMAT)
public abstract class RightShiftOp extends IntegerBinaryOp {
  /** Whether the result is poison if a set bit is shifted out. */
  @Property(name = "isExact")
  public abstract boolean exact();

  abstract Reading reading();

  @Override
  @Nullable BigInteger evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? reading().of(lhs).shiftRight(rhs.unsigned().intValue()) : null;
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }
}
