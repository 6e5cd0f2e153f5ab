package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.rewrite.Fold;

/** The cube root, which has the sign of the operand. */
@OpDef(name = "cbrt")
public abstract class CbrtOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.cbrt(x);
  }

  @Override
  public Fold fold() {
    return Fold.none();
  }
}
