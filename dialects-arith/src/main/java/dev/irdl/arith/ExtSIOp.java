package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Widens an integer with copies of its sign bit. */
@OpDef(name = "extsi")
public abstract class ExtSIOp extends IntegerExtensionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }
}
