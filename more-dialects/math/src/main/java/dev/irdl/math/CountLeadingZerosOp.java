package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;

/** Counts the zeros above an integer's highest set bit. Zero gives the width. */
@OpDef(name = "ctlz")
public abstract class CountLeadingZerosOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(operand.type(), operand.width() - operand.unsigned().bitLength());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange x = ranges.of(operand());
    int spare = Long.SIZE - x.width();
    return IntegerRange.unsigned(
        defined.getType(),
        Long.numberOfLeadingZeros(x.unsignedMax()) - spare,
        Long.numberOfLeadingZeros(x.unsignedMin()) - spare);
  }
}
