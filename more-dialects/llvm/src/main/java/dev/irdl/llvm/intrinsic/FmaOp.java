package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Multiplies two floats and adds a third, and rounds only once. */
@OpDef(name = "intr.fma")
public abstract class FmaOp extends TernaryIntrinsic implements OnFloats {}
