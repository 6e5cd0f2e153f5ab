package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Adds signed integers, and tells whether that overflowed. */
@OpDef(name = "intr.sadd.with.overflow")
public abstract class SAddWithOverflowOp extends OverflowIntrinsic {}
