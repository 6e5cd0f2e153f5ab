package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;

/** Says how often an integer has some value. */
@OpDef(
    name = "intr.expect.with.probability",
    format = "$value `,` $expected `,` $prob attr-dict `:` type($value)")
public abstract class ExpectWithProbabilityOp extends ExpectIntrinsic {
  /** How often, from 0 to 1. */
  @Property(name = "prob")
  public abstract double probability();
}
