package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Adds signed integers, and stops at the end of their range. */
@OpDef(name = "intr.sadd.sat")
public abstract class SAddSatOp extends BinaryIntrinsic implements OnIntegers {}
