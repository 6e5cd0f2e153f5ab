package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.llvm.type.PointerLike;

/** Makes a pointer from an address. */
@OpDef(
    name = "inttoptr",
    format =
        "$value (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($value) `to` type($result)")
public abstract class IntToPtrOp extends CastOp implements MayBeDereferenceable {
  @Var
  @IntegerLike
  @interface From {}

  @Var
  @PointerLike
  @interface To {}
}
