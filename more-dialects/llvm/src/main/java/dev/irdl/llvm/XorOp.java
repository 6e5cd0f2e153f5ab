package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Pure;
import java.math.BigInteger;

/** Keeps the bits that just one operand has. */
@OpDef(name = "xor", traits = Pure.class)
public abstract class XorOp extends IntegerBinaryOp {
  @Override
  BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return lhs.signedValue().xor(rhs.signedValue());
  }
}
