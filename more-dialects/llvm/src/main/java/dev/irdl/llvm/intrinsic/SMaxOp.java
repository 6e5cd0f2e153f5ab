package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greater of two signed integers. */
@OpDef(name = "intr.smax")
public abstract class SMaxOp extends BinaryIntrinsic implements OnIntegers {}
