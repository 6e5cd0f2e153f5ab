package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.FloatType;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasFastMath;
import dev.irdl.llvm.type.VectorOf;

/** Finds the greatest or the least lane of a vector of floats. */
@OpBase(format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class FloatExtremeIntrinsic extends ReduceIntrinsic implements HasFastMath {
  /** The vector. */
  @Operand
  @VectorOf(FloatType.class)
  public abstract Value vector();
}
