package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greater float, or a NaN if either is one. */
@OpDef(name = "intr.maximum")
public abstract class MaximumOp extends BinaryIntrinsic implements OnFloats {}
