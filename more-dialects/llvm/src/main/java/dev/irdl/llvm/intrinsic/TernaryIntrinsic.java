package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;

/** A function of three values, whose result has the same type. It works on vectors lane by lane. */
@OpBase
public abstract class TernaryIntrinsic extends BinaryIntrinsic {
  /** The third operand. */
  @Operand
  @T
  public abstract Value third();
}
