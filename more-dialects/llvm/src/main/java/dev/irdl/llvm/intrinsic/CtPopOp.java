package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Counts the bits that are set. */
@OpDef(name = "intr.ctpop")
public abstract class CtPopOp extends UnaryIntrinsic implements OnIntegers {}
