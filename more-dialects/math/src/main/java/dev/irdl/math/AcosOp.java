package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The arc cosine, in radians. */
@OpDef(name = "acos")
public abstract class AcosOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.acos(x);
  }
}
