package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;

/** Splits a vector into its even and its odd lanes. */
@OpDef(name = "intr.vector.deinterleave2", traits = Pure.class)
public abstract class DeinterleaveOp extends Operation {
  /** The vector. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value vector();

  /** A struct of the two halves. */
  @Result
  @LlvmType
  public abstract Value result();
}
