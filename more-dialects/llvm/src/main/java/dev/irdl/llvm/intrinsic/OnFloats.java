package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Var;
import dev.irdl.llvm.HasFastMath;
import dev.irdl.llvm.type.FloatLike;

/** An intrinsic whose operands are floats. */
public interface OnFloats extends HasFastMath {
  @Var
  @FloatLike
  @interface T {}
}
