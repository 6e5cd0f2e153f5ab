package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;

/** The greater of two unsigned indices. */
@OpDef(name = "maxu")
public abstract class MaxUOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.UGT;
  }
}
