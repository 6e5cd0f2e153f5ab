package dev.irdl.affine.internal.lowering;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Value;
import dev.irdl.memref.AtomicKind;
import dev.irdl.number.FloatValue;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * How arith computes a reduction.
 *
 * @param identity the outcome for no values
 * @param combine builds the op that combines two values
 */
record Reduction(TypedAttr identity, BiFunction<Value, Value, OpBuilder<?, ?>> combine) {
  /** Returns the reduction of a kind on a type, if arith has it. */
  static Optional<Reduction> of(AtomicKind kind, Type type) {
    if (type instanceof FloatType real) {
      return switch (kind) {
        case ADDF -> ofFloat(0, real, Arith::addfBuilder);
        case MULF -> ofFloat(1, real, Arith::mulfBuilder);
        case MAXIMUMF -> ofFloat(Double.NEGATIVE_INFINITY, real, Arith::maximumfBuilder);
        case MINIMUMF -> ofFloat(Double.POSITIVE_INFINITY, real, Arith::minimumfBuilder);
        default -> Optional.empty();
      };
    }
    return switch (kind) {
      case ADDI -> ofInteger(0, type, Arith::addiBuilder);
      case MULI -> ofInteger(1, type, Arith::muliBuilder);
      case ANDI -> ofInteger(-1, type, Arith::andiBuilder);
      case ORI -> ofInteger(0, type, Arith::oriBuilder);
      default -> Optional.empty();
    };
  }

  /** Some small formats have no zero or no infinity to start from. */
  private static Optional<Reduction> ofFloat(
      double identity, FloatType type, BiFunction<Value, Value, OpBuilder<?, ?>> combine) {
    FloatValue start = FloatValue.of(type.format(), identity);
    return start.toDouble() == identity
        ? Optional.of(new Reduction(FloatAttr.of(start), combine))
        : Optional.empty();
  }

  private static Optional<Reduction> ofInteger(
      long identity, Type type, BiFunction<Value, Value, OpBuilder<?, ?>> combine) {
    return type instanceof IntegerType integer && integer.isSignless()
        ? Optional.of(new Reduction(IntegerAttr.wrapping(identity, type), combine))
        : Optional.empty();
  }
}
