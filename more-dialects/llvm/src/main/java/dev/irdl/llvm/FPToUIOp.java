package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.IntegerLike;

/** Rounds a float towards zero, to an unsigned integer. The result is poison if it does not fit. */
@OpDef(name = "fptoui")
public abstract class FPToUIOp extends CastOp {
  @Var
  @FloatLike
  @interface From {}

  @Var
  @IntegerLike
  @interface To {}
}
