package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.PointerLike;
import dev.irdl.passes.dataflow.BufferView;

/** Gives a pointer to the same memory in another address space. */
@OpDef(name = "addrspacecast")
public abstract class AddrSpaceCastOp extends CastOp implements BufferView {
  @Var
  @PointerLike
  @interface From {}

  @Var
  @PointerLike
  @interface To {}

  @Override
  public Value viewed() {
    return value();
  }
}
