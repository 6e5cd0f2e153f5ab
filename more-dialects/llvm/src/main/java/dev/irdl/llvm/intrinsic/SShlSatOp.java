package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Shifts signed integers left, and stops at the end of their range. */
@OpDef(name = "intr.sshl.sat")
public abstract class SShlSatOp extends BinaryIntrinsic implements OnIntegers {}
