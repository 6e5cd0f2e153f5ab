package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Picks the greater of two unsigned integers. */
@OpDef(name = "maxui")
public abstract class MaxUIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.UGE;
  }
}
