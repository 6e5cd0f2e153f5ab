package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;

/** Counts the zeros below an integer's lowest set bit. Zero gives the width. */
@OpDef(name = "cttz")
public abstract class CountTrailingZerosOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(
        operand.type(), operand.isZero() ? operand.width() : operand.signed().getLowestSetBit());
  }
}
