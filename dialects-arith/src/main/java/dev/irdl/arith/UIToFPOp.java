package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Converts an unsigned integer to the nearest float. */
@OpDef(name = "uitofp")
public abstract class UIToFPOp extends IntegerToFloatOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }
}
