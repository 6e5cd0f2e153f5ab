package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Commutative;
import java.math.BigInteger;

/** Multiplies integers. */
@OpDef(name = "mul", traits = Commutative.class)
public abstract class MulOp extends WrappingOp {
  @Override
  BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return lhs.signedValue().multiply(rhs.signedValue());
  }
}
