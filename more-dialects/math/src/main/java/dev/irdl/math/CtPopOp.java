package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;

/** Counts the bits that are set in an integer. */
@OpDef(name = "ctpop")
public abstract class CtPopOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(operand.type(), operand.unsigned().bitCount());
  }
}
