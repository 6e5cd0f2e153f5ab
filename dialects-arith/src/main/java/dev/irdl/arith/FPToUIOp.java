package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Rounds a float toward zero, to an unsigned integer. */
@OpDef(name = "fptoui")
public abstract class FPToUIOp extends FloatToIntegerOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }
}
