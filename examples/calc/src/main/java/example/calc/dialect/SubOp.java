package example.calc.dialect;

import dev.irdl.annotation.OpDef;

/** Subtracts one number from another. */
@OpDef(name = "sub")
public abstract class SubOp extends ArithmeticOp {
  @Override
  protected long apply(long a, long b) {
    return Math.subtractExact(a, b);
  }
}
