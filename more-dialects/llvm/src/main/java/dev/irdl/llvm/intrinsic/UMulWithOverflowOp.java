package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Multiplies unsigned integers, and tells whether that overflowed. */
@OpDef(name = "intr.umul.with.overflow")
public abstract class UMulWithOverflowOp extends OverflowIntrinsic {}
