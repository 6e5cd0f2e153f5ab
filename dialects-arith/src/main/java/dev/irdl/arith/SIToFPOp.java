package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Converts a signed integer to the nearest float. */
@OpDef(name = "sitofp")
public abstract class SIToFPOp extends IntegerToFloatOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }
}
