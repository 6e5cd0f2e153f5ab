package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;

/** Counts the bits that are set in an integer. */
@OpDef(name = "ctpop")
public abstract class CtPopOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(operand.type(), operand.unsigned().bitCount());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange x = ranges.of(operand());
    return IntegerRange.unsigned(
        defined.getType(),
        x.unsignedMin() == 0 ? 0 : 1,
        Long.SIZE - Long.numberOfLeadingZeros(x.unsignedMax()));
  }
}
