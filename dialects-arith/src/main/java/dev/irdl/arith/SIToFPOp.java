package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Converts a signed integer to the nearest float. */
@OpDef(name = "sitofp")
public abstract class SIToFPOp extends IntegerToFloatOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }
}
