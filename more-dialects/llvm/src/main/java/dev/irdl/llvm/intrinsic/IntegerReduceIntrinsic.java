package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;

/** Combines the lanes of a vector of integers. */
@OpBase
public abstract class IntegerReduceIntrinsic extends ReduceIntrinsic {
  /** The vector. */
  @Operand
  @VectorOf(SignlessInteger.class)
  public abstract Value vector();
}
