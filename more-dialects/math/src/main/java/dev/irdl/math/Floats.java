package dev.irdl.math;

import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import org.jspecify.annotations.Nullable;

/** What the ops on floats share. */
final class Floats {
  private Floats() {}

  /** Returns whether C has functions for a float's format, which MLIR needs for most folds. */
  static boolean isFloatOrDouble(FloatValue value) {
    return value.format() == FloatFormat.F32 || value.format() == FloatFormat.F64;
  }

  static FloatValue withSign(FloatValue value, boolean negative) {
    return value.isNegative() == negative ? value : value.negate();
  }

  /**
   * Rounds what was computed in {@code double} to the format of the operands, or returns null if
   * that format is wider. The bits of a NaN depend on the processor, so they are not used.
   */
  static @Nullable FloatValue fromDouble(double result, FloatValue lhs, FloatValue rhs) {
    if (lhs.format().width() > Double.SIZE) {
      return null;
    }
    if (!Double.isNaN(result)) {
      return FloatValue.of(lhs.format(), result);
    }
    return lhs.isNaN() || rhs.isNaN() ? lhs.add(rhs) : FloatValue.of(lhs.format(), Double.NaN);
  }

  static @Nullable Scalar toScalar(@Nullable FloatValue value, Scalar like) {
    return value == null ? null : Scalar.of(like.type(), value);
  }
}
