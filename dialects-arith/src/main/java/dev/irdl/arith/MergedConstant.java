package dev.irdl.arith;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Value;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Function;

/**
 * The constant that takes the place of two when one op takes the place of two.
 *
 * @param inner the op that runs first
 * @param outer the op that uses its result
 * @param exact the constant before it wraps around, for each way to read the two
 */
record MergedConstant(
    OverflowingOp inner, OverflowingOp outer, Function<Reading, BigInteger> exact) {
  Value insert(IrBuilder builder) {
    return Arith.constant(
        builder, IntegerAttr.wrapping(exact.apply(Reading.SIGNED), outer.result().getType()));
  }

  /**
   * Returns the promises that the new op can make. Those of the old ones say that the exact result
   * fits, but the new op computes that only if its constant has not wrapped around.
   */
  Set<OverflowFlag> flags() {
    Set<OverflowFlag> flags = OverflowFlag.common(inner.overflowFlags(), outer.overflowFlags());
    for (Reading reading : Reading.values()) {
      if (flags.contains(reading.noWrap())
          && !reading.fits(exact.apply(reading), Shapes.elementWidth(outer.result()))) {
        flags.remove(reading.noWrap());
      }
    }
    return flags;
  }
}
