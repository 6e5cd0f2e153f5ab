package dev.irdl.arith.internal;

import dev.irdl.arith.Arith;
import dev.irdl.arith.OverflowFlag;
import dev.irdl.arith.OverflowingOp;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Function;

/**
 * The constant of two merged ops, as the 6 when {@code (a * 2) * 3} becomes {@code a * 6}.
 *
 * @param inner the op that runs first
 * @param outer the op that uses its result
 * @param exact the constant before it wraps around, for each signedness
 */
public record MergedConstant(
    OverflowingOp inner, OverflowingOp outer, Function<Signedness, BigInteger> exact) {
  /** Inserts the constant, wrapped around to the type of the ops. */
  public Value insert(IrBuilder builder) {
    return Arith.constant(
        builder, IntegerAttr.wrapping(exact.apply(Signedness.SIGNED), outer.result().getType()));
  }

  /**
   * Returns the overflow flags that the new op can keep. Those of the old ones say that the exact
   * result fits, but the new op computes that only if its constant has not wrapped around.
   */
  public Set<OverflowFlag> flags() {
    Set<OverflowFlag> flags = OverflowFlags.common(inner.overflowFlags(), outer.overflowFlags());
    for (Signedness signedness : Signedness.values()) {
      if (flags.contains(OverflowFlags.noWrap(signedness))
          && !signedness.fits(exact.apply(signedness), ElementTypes.width(outer.result()))) {
        flags.remove(OverflowFlags.noWrap(signedness));
      }
    }
    return flags;
  }
}
