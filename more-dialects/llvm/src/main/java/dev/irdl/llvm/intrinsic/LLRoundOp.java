package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmFloat;

/** Rounds to the nearest {@code long long} of C, and a tie away from zero. */
@OpDef(name = "intr.llround")
public abstract class LLRoundOp extends RoundToIntegerIntrinsic {
  @Override
  @LlvmFloat
  public abstract Value value();
}
