package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;

/** The greater of two signed indices. */
@OpDef(name = "maxs")
public abstract class MaxSOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SGT;
  }
}
