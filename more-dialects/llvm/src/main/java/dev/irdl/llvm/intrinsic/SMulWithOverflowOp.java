package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Multiplies signed integers, and tells whether that overflowed. */
@OpDef(name = "intr.smul.with.overflow")
public abstract class SMulWithOverflowOp extends OverflowIntrinsic {}
