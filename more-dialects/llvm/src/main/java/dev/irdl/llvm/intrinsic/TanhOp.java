package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the hyperbolic tangent. */
@OpDef(name = "intr.tanh")
public abstract class TanhOp extends UnaryIntrinsic implements OnFloats {}
