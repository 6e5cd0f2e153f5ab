package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;

/** The magnitude of a signed integer. The least integer gives itself. */
@OpDef(name = "absi")
public abstract class AbsIOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(operand.type(), operand.signed().abs());
  }
}
