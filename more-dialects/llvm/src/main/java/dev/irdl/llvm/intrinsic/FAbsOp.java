package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Clears the sign of a float. */
@OpDef(name = "intr.fabs")
public abstract class FAbsOp extends UnaryIntrinsic implements OnFloats {}
