package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.IntegerLike;

/** Rounds an unsigned integer to a float. */
@OpDef(
    name = "uitofp",
    format = "(`nneg` $nonNeg^)? $value attr-dict `:` type($value) `to` type($result)")
public abstract class UIToFPOp extends CastOp {
  @Var
  @IntegerLike
  @interface From {}

  @Var
  @FloatLike
  @interface To {}

  /** Whether the result is poison if the operand's top bit is set. */
  @Property(name = "nonNeg")
  public abstract boolean isNonNegative();
}
