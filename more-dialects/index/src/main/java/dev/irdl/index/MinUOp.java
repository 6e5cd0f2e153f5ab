package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;

/** The lesser of two unsigned indices. */
@OpDef(name = "minu")
public abstract class MinUOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.ULT;
  }
}
