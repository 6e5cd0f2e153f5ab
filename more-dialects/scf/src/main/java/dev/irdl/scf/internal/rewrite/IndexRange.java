package dev.irdl.scf.internal.rewrite;

import dev.irdl.arith.AddIOp;
import dev.irdl.arith.OverflowFlag;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.IndexList;
import dev.irdl.ir.Value;
import dev.irdl.scf.ForOp;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one dimension of a loop. A number that is not known is null.
 *
 * @param extent the upper bound less the lower, without any wrapping
 */
public record IndexRange(
    @Nullable BigInteger upper, @Nullable BigInteger extent, @Nullable BigInteger step) {
  static IndexRange of(Value lower, Value upper, Value step, boolean unsigned) {
    return of(
        IndexList.Entry.of(lower), IndexList.Entry.of(upper), IndexList.Entry.of(step), unsigned);
  }

  static IndexRange of(
      IndexList.Entry lower, IndexList.Entry upper, IndexList.Entry step, boolean unsigned) {
    BigInteger from = number(lower, unsigned);
    BigInteger to = number(upper, unsigned);
    BigInteger extent =
        from != null && to != null
            ? to.subtract(from)
            : number(distance(lower, upper, unsigned), unsigned);
    return new IndexRange(to, extent, number(step, unsigned));
  }

  private static IndexList.@Nullable Entry distance(
      IndexList.Entry lower, IndexList.Entry upper, boolean unsigned) {
    if (lower.equals(upper)) {
      return IndexList.Entry.of(0);
    }
    Value end = upper.value();
    if (end != null
        && end.getDefiningOp() instanceof AddIOp sum
        && sum.lhs().equals(lower.value())
        && sum.overflowFlags().contains(unsigned ? OverflowFlag.NUW : OverflowFlag.NSW)) {
      return IndexList.Entry.of(sum.rhs());
    }
    return null;
  }

  private static @Nullable BigInteger number(IndexList.@Nullable Entry entry, boolean unsigned) {
    if (entry == null) {
      return null;
    }
    Value value = entry.value();
    if (value == null) {
      return BigInteger.valueOf(entry.constant());
    }
    if (ConstantLike.valueOf(value) instanceof IntegerAttr number) {
      return unsigned ? number.unsignedValue() : number.signedValue();
    }
    return null;
  }

  public Optional<BigInteger> tripCount() {
    if (neverRuns()) {
      return Optional.of(BigInteger.ZERO);
    }
    if (step == null) {
      return BigInteger.ONE.equals(extent) ? Optional.of(BigInteger.ONE) : Optional.empty();
    }
    return extent == null || step.signum() <= 0
        ? Optional.empty()
        : Optional.of(extent.subtract(BigInteger.ONE).divide(step).add(BigInteger.ONE));
  }

  boolean neverRuns() {
    // A step of zero is undefined if the loop is entered, so like MLIR we take it that it is not.
    return (extent != null && extent.signum() <= 0) || (step != null && step.signum() == 0);
  }

  boolean runsOnce() {
    return extent != null
        && extent.signum() > 0
        && (step == null ? BigInteger.ONE.equals(extent) : extent.compareTo(step) <= 0);
  }

  boolean runsAtLeastOnce() {
    return extent != null && extent.signum() > 0;
  }

  /**
   * Returns whether the step after the last iteration may lead past the greatest index there is.
   */
  boolean mayStepPast(BigInteger greatest) {
    if (BigInteger.ONE.equals(step)) {
      return false;
    }
    if (upper == null || step == null || step.signum() <= 0) {
      return true;
    }
    BigInteger overshoot =
        extent == null ? step.subtract(BigInteger.ONE) : extent.negate().mod(step);
    return upper.add(overshoot).compareTo(greatest) > 0;
  }

  public static IndexRange of(ForOp loop) {
    return of(loop.lowerBound(), loop.upperBound(), loop.step(), loop.unsigned());
  }

  /** Returns whether the step after a loop's last iteration may overflow its index. */
  public static boolean mayWrap(ForOp loop) {
    int width = Types.bitWidth(loop.lowerBound().getType());
    return of(loop)
        .mayStepPast(
            BigInteger.ONE.shiftLeft(loop.unsigned() ? width : width - 1).subtract(BigInteger.ONE));
  }
}
