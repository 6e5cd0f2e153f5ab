package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Gives what is left over from {@link DivUIOp}. */
@OpDef(name = "remui")
public abstract class RemUIOp extends RemainderOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }
}
