package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Pure;
import java.math.BigInteger;

/** Keeps the bits that either operand has. */
@OpDef(
    name = "or",
    traits = Pure.class,
    format = "(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($result)")
public abstract class OrOp extends IntegerBinaryOp {
  /** Whether the result is poison if the operands share a bit. */
  @Property
  public abstract boolean isDisjoint();

  @Override
  BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return lhs.signedValue().or(rhs.signedValue());
  }
}
