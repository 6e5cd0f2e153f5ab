package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Gives what is left over from {@link DivSIOp}, which has the sign of the dividend. */
@OpDef(name = "remsi")
public abstract class RemSIOp extends RemainderOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }
}
