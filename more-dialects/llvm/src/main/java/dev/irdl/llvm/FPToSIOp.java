package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.IntegerLike;

/** Rounds a float towards zero, to a signed integer. The result is poison if it does not fit. */
@OpDef(name = "fptosi")
public abstract class FPToSIOp extends CastOp {
  @Var
  @FloatLike
  @interface From {}

  @Var
  @IntegerLike
  @interface To {}
}
