package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Divides unsigned integers, and rounds down. */
@OpDef(name = "divui")
public abstract class DivUIOp extends TruncatingDivisionOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }
}
