package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;

/** Keeps the low bits of an integer. */
@OpDef(
    name = "trunc",
    format =
        "$value (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($value) `to` type($result)")
public abstract class TruncOp extends CastOp implements MayOverflow, Foldable {
  @Var
  @IntegerLike
  @interface From {}

  @Var
  @IntegerLike
  @interface To {}

  @Override
  public Fold fold() {
    return foldInteger(IntegerAttr::unsignedValue);
  }
}
