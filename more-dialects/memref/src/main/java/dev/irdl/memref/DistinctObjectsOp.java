package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.List;

/** Yields buffers with the promise that no two of them share any memory. */
@OpDef(
    name = "distinct_objects",
    traits = Pure.class,
    format = "$operands attr-dict `:` type($operands)")
public abstract class DistinctObjectsOp extends Operation {
  /** The buffers. */
  @Operand
  @Base(MemRefType.class)
  public abstract List<Value> operands();

  /** The same buffers. */
  @Result
  public abstract List<Value> results();

  @Infer("results")
  static List<Type> resultTypes(List<Type> operands) {
    return operands;
  }

  @Override
  protected void verify(Verification check) {
    check.require(getOperandCount() > 0, "needs at least one operand");
  }
}
