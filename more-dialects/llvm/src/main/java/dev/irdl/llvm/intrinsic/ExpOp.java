package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Raises e to a power. */
@OpDef(name = "intr.exp")
public abstract class ExpOp extends UnaryIntrinsic implements OnFloats {}
