package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the square root. */
@OpDef(name = "intr.sqrt")
public abstract class SqrtOp extends UnaryIntrinsic implements OnFloats {}
