package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.trait.Pure;

/** Arithmetic on two floats, or on two vectors of them lane by lane. */
@OpBase(traits = Pure.class)
public abstract class FloatBinaryOp extends BinaryOp implements HasFastMath {
  @Var
  @FloatLike
  @interface T {}
}
