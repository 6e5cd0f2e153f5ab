package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Adds unsigned integers, and tells whether that overflowed. */
@OpDef(name = "intr.uadd.with.overflow")
public abstract class UAddWithOverflowOp extends OverflowIntrinsic {}
