package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Picks the lesser of two unsigned integers. */
@OpDef(name = "minui")
public abstract class MinUIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.ULE;
  }
}
