package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;

/** The lesser of two signed indices. */
@OpDef(name = "mins")
public abstract class MinSOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SLT;
  }
}
