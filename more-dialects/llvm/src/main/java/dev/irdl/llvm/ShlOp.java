package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Shifts left. The result is poison if the amount is the width or more. */
@OpDef(name = "shl")
public abstract class ShlOp extends WrappingOp {
  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isShift(rhs) ? lhs.unsignedValue().shiftLeft(rhs.unsignedValue().intValue()) : null;
  }
}
