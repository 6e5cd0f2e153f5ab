package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Raises the first operand to the power of the second. */
@OpDef(name = "intr.pow")
public abstract class PowOp extends BinaryIntrinsic implements OnFloats {}
