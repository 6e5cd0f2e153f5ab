package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Converts between an integer and an index, and extends with the sign. */
@OpDef(name = "casts")
public abstract class CastSOp extends CastOp {
  @Override
  public Signedness signedness() {
    return Signedness.SIGNED;
  }
}
