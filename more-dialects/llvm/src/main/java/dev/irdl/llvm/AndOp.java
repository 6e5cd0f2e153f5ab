package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Pure;
import java.math.BigInteger;

/** Keeps the bits that both operands have. */
@OpDef(name = "and", traits = Pure.class)
public abstract class AndOp extends IntegerBinaryOp {
  @Override
  BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return lhs.signedValue().and(rhs.signedValue());
  }
}
