package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Shifts unsigned integers left, and stops at the end of their range. */
@OpDef(name = "intr.ushl.sat")
public abstract class UShlSatOp extends BinaryIntrinsic implements OnIntegers {}
