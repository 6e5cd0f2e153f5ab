package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the lesser float, or a NaN if either is one. */
@OpDef(name = "intr.minimum")
public abstract class MinimumOp extends BinaryIntrinsic implements OnFloats {}
