package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Commutative;
import java.math.BigInteger;

/** Adds integers. */
@OpDef(name = "add", traits = Commutative.class)
public abstract class AddOp extends WrappingOp {
  @Override
  BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return lhs.signedValue().add(rhs.signedValue());
  }
}
