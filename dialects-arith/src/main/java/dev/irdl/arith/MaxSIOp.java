package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Picks the greater of two signed integers. */
@OpDef(name = "maxsi")
public abstract class MaxSIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SGE;
  }
}
