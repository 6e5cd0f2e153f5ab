package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;

/** Counts the zeros above an integer's highest set bit. Zero gives the width. */
@OpDef(name = "ctlz")
public abstract class CountLeadingZerosOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(operand.type(), operand.width() - operand.unsigned().bitLength());
  }
}
