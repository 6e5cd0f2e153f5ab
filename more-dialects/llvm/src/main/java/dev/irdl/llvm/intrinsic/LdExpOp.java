package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Multiplies a float by a power of two. */
@OpDef(name = "intr.ldexp")
public abstract class LdExpOp extends ExponentIntrinsic {}
