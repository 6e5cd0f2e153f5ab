package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Widens an integer with zeros. */
@OpDef(name = "extui")
public abstract class ExtUIOp extends IntegerExtensionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }
}
