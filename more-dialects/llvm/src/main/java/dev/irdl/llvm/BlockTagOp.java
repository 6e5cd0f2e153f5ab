package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.BlockTagAttr;
import dev.irdl.llvm.internal.FunctionRules;

/** Marks its block, so that {@link BlockAddressOp} can take the block's address. */
@OpDef(name = "blocktag", format = "$tag attr-dict")
public abstract class BlockTagOp extends Operation {
  /** The mark, which is unique in the function. */
  @Property
  public abstract BlockTagAttr tag();

  @Override
  protected void verify(Verification check) {
    FunctionRules.requireUnique(this, check);
  }
}
