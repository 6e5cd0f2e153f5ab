package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Adds unsigned integers, and stops at the end of their range. */
@OpDef(name = "intr.uadd.sat")
public abstract class UAddSatOp extends BinaryIntrinsic implements OnIntegers {}
