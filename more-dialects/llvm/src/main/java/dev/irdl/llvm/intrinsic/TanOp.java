package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the tangent. */
@OpDef(name = "intr.tan")
public abstract class TanOp extends UnaryIntrinsic implements OnFloats {}
