package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Rounds a float toward zero, to a signed integer. */
@OpDef(name = "fptosi")
public abstract class FPToSIOp extends FloatToIntegerOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }
}
