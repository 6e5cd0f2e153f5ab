package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the arc sine. */
@OpDef(name = "intr.asin")
public abstract class AsinOp extends UnaryIntrinsic implements OnFloats {}
