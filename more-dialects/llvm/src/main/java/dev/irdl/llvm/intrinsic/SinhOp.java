package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the hyperbolic sine. */
@OpDef(name = "intr.sinh")
public abstract class SinhOp extends UnaryIntrinsic implements OnFloats {}
