package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;

/** A division or a right shift, which can promise that it loses nothing. */
@OpBase(format = "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($result)")
public abstract class ExactOp extends IntegerBinaryOp {
  /** Whether the result is poison if it had to be rounded. */
  @Property
  public abstract boolean isExact();
}
