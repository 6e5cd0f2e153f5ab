package dev.irdl.scf;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known of one dimension of a loop. A number that is no constant is null. */
record IndexRange(
    @Nullable BigInteger lower,
    @Nullable BigInteger upper,
    @Nullable BigInteger step,
    boolean sameBounds) {

  static IndexRange of(Value lower, Value upper, Value step, boolean unsigned) {
    return new IndexRange(
        constant(lower, unsigned),
        constant(upper, unsigned),
        constant(step, unsigned),
        lower.equals(upper));
  }

  private static @Nullable BigInteger constant(Value value, boolean unsigned) {
    if (ConstantLike.valueOf(value) instanceof IntegerAttr number) {
      return unsigned ? number.unsignedValue() : number.signedValue();
    }
    return null;
  }

  boolean hasPositiveStep() {
    return step != null && step.signum() > 0;
  }

  Optional<BigInteger> tripCount() {
    if (sameBounds || (lower != null && upper != null && upper.compareTo(lower) <= 0)) {
      return Optional.of(BigInteger.ZERO);
    }
    if (lower == null || upper == null || step == null || step.signum() <= 0) {
      return Optional.empty();
    }
    return Optional.of(
        upper.subtract(lower).subtract(BigInteger.ONE).divide(step).add(BigInteger.ONE));
  }
}
