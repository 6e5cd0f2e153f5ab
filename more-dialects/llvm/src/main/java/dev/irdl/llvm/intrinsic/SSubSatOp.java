package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Subtracts signed integers, and stops at the end of their range. */
@OpDef(name = "intr.ssub.sat")
public abstract class SSubSatOp extends BinaryIntrinsic implements OnIntegers {}
