package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Pure;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shifts right, and fills with the sign. The result is poison if the amount is the width or more.
 */
@OpDef(name = "ashr", traits = Pure.class)
public abstract class AShrOp extends ExactOp {
  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isShift(rhs) ? lhs.signedValue().shiftRight(rhs.unsignedValue().intValue()) : null;
  }
}
