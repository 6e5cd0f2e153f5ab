package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Widens an integer with zeros. */
@OpDef(name = "extui")
public abstract class ExtUIOp extends IntegerExtensionOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }
}
