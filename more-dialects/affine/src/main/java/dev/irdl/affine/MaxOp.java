package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Extreme;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Value;

/** Yields the greatest result of a map. */
@OpDef(name = "max")
public abstract class MaxOp extends ExtremeOp {
  /** Yields the greatest result of a map, given its dimensions and symbols. */
  @Factory
  static Value max(IrBuilder builder, AffineMap map, Value... inputs) {
    return Affine.max(builder, AffineMapAttr.of(map), inputs);
  }

  @Override
  Extreme extreme() {
    return Extreme.GREATEST;
  }
}
