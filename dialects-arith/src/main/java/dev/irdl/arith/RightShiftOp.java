package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.Nullable;

/** A shift of an integer to the right. */
@OpBase(traits = Pure.class, format = IntegerBinaryOp.EXACT_FORMAT)
public abstract class RightShiftOp extends IntegerBinaryOp {
  /** Whether the result is poison if a set bit is shifted out. */
  @Property(name = "isExact")
  public abstract boolean exact();

  abstract Signedness signedness();

  @Override
  @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? signedness().shiftRight(lhs, (int) rhs.longValue()) : null;
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }

  @Override
  boolean foldsPoison() {
    return false;
  }
}
