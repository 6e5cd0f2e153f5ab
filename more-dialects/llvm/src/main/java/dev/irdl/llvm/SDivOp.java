package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Divides signed integers, and rounds towards zero. */
@OpDef(name = "sdiv")
public abstract class SDivOp extends ExactOp implements Division {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isSafe(rhs) ? lhs.signedValue().divide(rhs.signedValue()) : null;
  }
}
