package dev.irdl.affine;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Value;

/** Yields the least result of a map. */
@OpDef(name = "min")
public abstract class MinOp extends ExtremeOp {
  /** Yields the least result of a map, given its dimensions and symbols. */
  @Factory
  static Value min(IrBuilder builder, AffineMap map, Value... inputs) {
    return Affine.min(builder, AffineMapAttr.of(map), inputs);
  }
}
