package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Counts the zeros below the lowest bit that is set. */
@OpDef(name = "intr.cttz")
public abstract class CttzOp extends CountZerosIntrinsic {}
