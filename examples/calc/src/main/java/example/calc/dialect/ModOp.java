package example.calc.dialect;

import dev.irdl.annotation.OpDef;

/** The remainder of a division that rounds down. It has the divisor's sign. */
@OpDef(name = "mod")
public abstract class ModOp extends ArithmeticOp {
  @Override
  protected long apply(long a, long b) {
    return Math.floorMod(a, b);
  }
}
