package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;

/** Makes an integer wider, with copies of its sign. */
@OpDef(name = "sext")
public abstract class SExtOp extends ExtendOp implements Foldable {
  @Override
  public Fold fold() {
    return foldInteger(IntegerAttr::signedValue);
  }
}
