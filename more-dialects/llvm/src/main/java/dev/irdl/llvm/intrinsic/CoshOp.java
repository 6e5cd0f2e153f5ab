package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the hyperbolic cosine. */
@OpDef(name = "intr.cosh")
public abstract class CoshOp extends UnaryIntrinsic implements OnFloats {}
