package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Subtracts signed integers, and tells whether that overflowed. */
@OpDef(name = "intr.ssub.with.overflow")
public abstract class SSubWithOverflowOp extends OverflowIntrinsic {}
