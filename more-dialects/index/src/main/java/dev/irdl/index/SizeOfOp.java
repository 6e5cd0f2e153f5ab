package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Types;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.trait.Pure;

/** The number of bits in an index on the target. */
@OpDef(name = "sizeof", traits = Pure.class, format = "attr-dict")
public abstract class SizeOfOp extends Operation implements HasIntegerRanges {
  /** The number of bits. */
  @Result
  @Index
  public abstract Value result();

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    return IntegerRange.unsigned(Types.INDEX, Integer.SIZE, Long.SIZE);
  }
}
