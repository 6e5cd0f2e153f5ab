package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds down to a whole number. */
@OpDef(name = "intr.floor")
public abstract class FloorOp extends UnaryIntrinsic implements OnFloats {}
