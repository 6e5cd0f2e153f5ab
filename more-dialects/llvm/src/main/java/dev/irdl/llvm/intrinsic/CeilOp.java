package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds up to a whole number. */
@OpDef(name = "intr.ceil")
public abstract class CeilOp extends UnaryIntrinsic implements OnFloats {}
