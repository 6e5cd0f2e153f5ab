package dev.irdl.arith;

import dev.irdl.annotation.OpDef;

/** Converts between an index and an integer, and widens with zeros. */
@OpDef(name = "index_castui")
public abstract class IndexCastUIOp extends IndexConversionOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }
}
