package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Divides unsigned integers, and rounds down. */
@OpDef(name = "udiv")
public abstract class UDivOp extends ExactOp implements Division {
  @Override
  public boolean isSigned() {
    return false;
  }

  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isSafe(rhs) ? lhs.unsignedValue().divide(rhs.unsignedValue()) : null;
  }
}
