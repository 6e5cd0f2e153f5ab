package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Divides signed integers, and rounds toward zero. */
@OpDef(name = "divsi")
public abstract class DivSIOp extends TruncatingDivisionOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }
}
