package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Converts between an index and an integer, and widens with copies of the sign bit. */
@OpDef(name = "index_cast")
public abstract class IndexCastOp extends IndexConversionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }
}
