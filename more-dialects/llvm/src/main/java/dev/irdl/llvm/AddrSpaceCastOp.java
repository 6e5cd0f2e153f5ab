package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.PointerLike;

/** Gives a pointer to the same memory in another address space. */
@OpDef(name = "addrspacecast")
public abstract class AddrSpaceCastOp extends CastOp {
  @Var
  @PointerLike
  @interface From {}

  @Var
  @PointerLike
  @interface To {}
}
