package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Divides unsigned integers, and rounds down. */
@OpDef(name = "divui")
public abstract class DivUIOp extends TruncatingDivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }
}
