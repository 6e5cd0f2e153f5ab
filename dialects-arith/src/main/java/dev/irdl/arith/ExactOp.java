package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;

/** An integer op that drops a remainder, and can promise that there is none. */
@OpBase(format = "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)")
public abstract class ExactOp extends IntegerBinaryOp {
  /** Whether a remainder makes the result poison. */
  @Property(name = "isExact")
  public abstract boolean exact();
}
