package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;

/** Rounds a float to a narrower one. */
@OpDef(name = "fptrunc")
public abstract class FPTruncOp extends CastOp {
  @Var
  @FloatLike
  @interface From {}

  @Var
  @FloatLike
  @interface To {}
}
