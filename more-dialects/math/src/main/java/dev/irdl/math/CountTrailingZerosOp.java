package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;

/** Counts the zeros below an integer's lowest set bit. Zero gives the width. */
@OpDef(name = "cttz")
public abstract class CountTrailingZerosOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(
        operand.type(), operand.isZero() ? operand.width() : operand.signed().getLowestSetBit());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange x = ranges.of(operand());
    long most =
        x.unsignedMin() == 0
            ? x.width()
            : Long.SIZE - 1 - Long.numberOfLeadingZeros(x.unsignedMax());
    return IntegerRange.unsigned(defined.getType(), 0, most);
  }
}
