package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Picks the lesser of two signed integers. */
@OpDef(name = "minsi")
public abstract class MinSIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SLE;
  }
}
