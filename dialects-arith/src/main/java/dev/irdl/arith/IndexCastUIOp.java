package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Converts between an index and an integer, and widens with zeros. */
@OpDef(name = "index_castui")
public abstract class IndexCastUIOp extends IndexConversionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }
}
