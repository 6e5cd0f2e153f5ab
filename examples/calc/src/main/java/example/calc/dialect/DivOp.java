package example.calc.dialect;

import dev.irdl.annotation.OpDef;

/** Divides one number by another, and rounds down. */
@OpDef(name = "div")
public abstract class DivOp extends ArithmeticOp {
  @Override
  protected long apply(long a, long b) {
    return divide(a, b);
  }

  /** Does as {@link Math#floorDiv} does, but throws where that overflows. */
  public static long divide(long a, long b) {
    return b == -1 ? Math.negateExact(a) : Math.floorDiv(a, b);
  }
}
