package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Gives the remainder of unsigned integers. */
@OpDef(name = "urem")
public abstract class URemOp extends IntegerBinaryOp implements Division {
  @Override
  public boolean isSigned() {
    return false;
  }

  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isSafe(rhs) ? lhs.unsignedValue().remainder(rhs.unsignedValue()) : null;
  }
}
