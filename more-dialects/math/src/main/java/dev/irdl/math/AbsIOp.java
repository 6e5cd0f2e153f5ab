package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;

/** The magnitude of a signed integer. The least integer gives itself. */
@OpDef(name = "absi")
public abstract class AbsIOp extends IntegerUnaryOp {
  @Override
  public Scalar evaluate(Scalar operand) {
    return Scalar.of(operand.type(), operand.signed().abs());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange x = ranges.of(operand());
    // Negating the least number gives itself, which is its magnitude when read as unsigned.
    long first = Math.abs(x.signedMin());
    long last = Math.abs(x.signedMax());
    boolean rises = Long.compareUnsigned(first, last) <= 0;
    long least = x.signedMin() < 0 && x.signedMax() > 0 ? 0 : rises ? first : last;
    return IntegerRange.unsigned(defined.getType(), least, rises ? last : first);
  }
}
