package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;

/** Makes a float wider. */
@OpDef(name = "fpext")
public abstract class FPExtOp extends CastOp {
  @Var
  @FloatLike
  @interface From {}

  @Var
  @FloatLike
  @interface To {}
}
