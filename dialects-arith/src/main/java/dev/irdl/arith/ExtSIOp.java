package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Widens an integer with copies of its sign bit. */
@OpDef(name = "extsi")
public abstract class ExtSIOp extends IntegerExtensionOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }
}
