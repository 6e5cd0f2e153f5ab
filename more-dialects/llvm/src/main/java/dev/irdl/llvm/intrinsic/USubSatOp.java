package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Subtracts unsigned integers, and stops at the end of their range. */
@OpDef(name = "intr.usub.sat")
public abstract class USubSatOp extends BinaryIntrinsic implements OnIntegers {}
