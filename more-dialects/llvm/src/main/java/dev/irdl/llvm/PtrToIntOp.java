package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.llvm.type.PointerLike;

/** Gives the address in a pointer as an integer. */
@OpDef(name = "ptrtoint")
public abstract class PtrToIntOp extends CastOp {
  @Var
  @PointerLike
  @interface From {}

  @Var
  @IntegerLike
  @interface To {}
}
