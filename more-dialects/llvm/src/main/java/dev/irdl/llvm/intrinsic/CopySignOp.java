package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the first operand with the sign of the second. */
@OpDef(name = "intr.copysign")
public abstract class CopySignOp extends BinaryIntrinsic implements OnFloats {}
