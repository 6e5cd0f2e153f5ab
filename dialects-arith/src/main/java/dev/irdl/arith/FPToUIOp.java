package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Rounds a float toward zero, to an unsigned integer. */
@OpDef(name = "fptoui")
public abstract class FPToUIOp extends FloatToIntegerOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }
}
