package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Subtracts unsigned integers, and tells whether that overflowed. */
@OpDef(name = "intr.usub.with.overflow")
public abstract class USubWithOverflowOp extends OverflowIntrinsic {}
