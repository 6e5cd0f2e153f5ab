package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Counts the zeros above the highest bit that is set. */
@OpDef(name = "intr.ctlz")
public abstract class CtlzOp extends CountZerosIntrinsic {}
