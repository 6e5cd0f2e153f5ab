package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.trait.Pure;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Shifts right, and fills with zeros. The result is poison if the amount is the width or more. */
@OpDef(name = "lshr", traits = Pure.class)
public abstract class LShrOp extends ExactOp {
  @Override
  @Nullable BigInteger compute(IntegerAttr lhs, IntegerAttr rhs) {
    return isShift(rhs) ? lhs.unsignedValue().shiftRight(rhs.unsignedValue().intValue()) : null;
  }
}
