package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the bits that all lanes have. */
@OpDef(name = "intr.vector.reduce.and")
public abstract class ReduceAndOp extends IntegerReduceIntrinsic {}
