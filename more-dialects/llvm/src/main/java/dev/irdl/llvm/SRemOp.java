package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Gives the remainder of signed integers, which has the sign of the dividend. */
@OpDef(name = "srem")
public abstract class SRemOp extends IntegerBinaryOp implements Division {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isSafe(rhs) ? lhs.signedValue().remainder(rhs.signedValue()) : null;
  }
}
