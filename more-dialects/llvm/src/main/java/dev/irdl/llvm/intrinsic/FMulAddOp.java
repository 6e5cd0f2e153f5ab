package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Multiplies two floats and adds a third, and rounds once or twice as is faster. */
@OpDef(name = "intr.fmuladd")
public abstract class FMulAddOp extends TernaryIntrinsic implements OnFloats {}
