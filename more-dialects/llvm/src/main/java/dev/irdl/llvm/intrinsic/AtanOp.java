package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the arc tangent. */
@OpDef(name = "intr.atan")
public abstract class AtanOp extends UnaryIntrinsic implements OnFloats {}
