package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Converts between an integer and an index, and extends with zeros. */
@OpDef(name = "castu")
public abstract class CastUOp extends CastOp {
  @Override
  public Signedness signedness() {
    return Signedness.UNSIGNED;
  }
}
