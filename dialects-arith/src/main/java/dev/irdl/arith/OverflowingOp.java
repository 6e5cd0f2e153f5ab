package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.trait.Pure;
import java.util.Set;

/** An integer op whose result wraps around, unless its flags promise that it does not. */
@OpBase(
    traits = Pure.class,
    format = "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)")
public abstract class OverflowingOp extends IntegerBinaryOp {
  /** The kinds of wrapping that do not happen. */
  @Property
  public abstract Set<OverflowFlag> overflowFlags();
}
