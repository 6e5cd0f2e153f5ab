package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Rounds a float toward zero, to a signed integer. */
@OpDef(name = "fptosi")
public abstract class FPToSIOp extends FloatToIntegerOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }
}
