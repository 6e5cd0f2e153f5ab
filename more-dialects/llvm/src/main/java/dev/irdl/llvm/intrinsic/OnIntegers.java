package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Var;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.type.IntegerLike;

/** An intrinsic whose operands are integers. */
public interface OnIntegers extends OpInterface {
  @Var
  @IntegerLike
  @interface T {}
}
