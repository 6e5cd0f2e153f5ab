package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.IntegerLike;

/** Rounds a signed integer to a float. */
@OpDef(name = "sitofp")
public abstract class SIToFPOp extends CastOp {
  @Var
  @IntegerLike
  @interface From {}

  @Var
  @FloatLike
  @interface To {}
}
