package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import java.math.BigInteger;

/** Subtracts integers. */
@OpDef(name = "sub")
public abstract class SubOp extends WrappingOp {
  @Override
  BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return lhs.signedValue().subtract(rhs.signedValue());
  }
}
