package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** The number of bits in an index on the target. */
@OpDef(name = "sizeof", traits = Pure.class, format = "attr-dict")
public abstract class SizeOfOp extends Operation {
  /** The number of bits. */
  @Result
  @Index
  public abstract Value result();
}
