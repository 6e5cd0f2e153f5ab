package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the natural logarithm. */
@OpDef(name = "intr.log")
public abstract class LogOp extends UnaryIntrinsic implements OnFloats {}
