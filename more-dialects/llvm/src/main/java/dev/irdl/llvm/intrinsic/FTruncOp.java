package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds towards zero to a whole number. */
@OpDef(name = "intr.trunc")
public abstract class FTruncOp extends UnaryIntrinsic implements OnFloats {}
