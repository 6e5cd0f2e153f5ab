package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the bits that an odd number of lanes have. */
@OpDef(name = "intr.vector.reduce.xor")
public abstract class ReduceXorOp extends IntegerReduceIntrinsic {}
