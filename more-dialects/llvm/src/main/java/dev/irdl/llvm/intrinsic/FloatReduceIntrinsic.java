package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.FloatType;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasFastMath;
import dev.irdl.llvm.type.VectorOf;

/** Combines a float with the lanes of a vector, in order unless it may reassociate. */
@OpBase
public abstract class FloatReduceIntrinsic extends ReduceIntrinsic implements HasFastMath {
  /** The float to start with. */
  @Operand
  @Base(FloatType.class)
  public abstract Value start();

  /** The vector. */
  @Operand
  @VectorOf(FloatType.class)
  public abstract Value vector();
}
