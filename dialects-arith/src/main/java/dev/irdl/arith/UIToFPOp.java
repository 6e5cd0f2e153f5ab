package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Converts an unsigned integer to the nearest float. */
@OpDef(name = "uitofp")
public abstract class UIToFPOp extends IntegerToFloatOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }
}
