package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Yields the address from which a buffer's offset is counted. */
@OpDef(
    name = "extract_aligned_pointer_as_index",
    traits = Pure.class,
    format = "$source `:` type($source) `->` type($address) attr-dict")
public abstract class ExtractAlignedPointerAsIndexOp extends Operation implements NamesResults {
  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The address. */
  @Result
  @Index
  public abstract Value address();

  @Override
  public String resultName(int index) {
    return "intptr";
  }
}
