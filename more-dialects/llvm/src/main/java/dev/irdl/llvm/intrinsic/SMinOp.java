package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the lesser of two signed integers. */
@OpDef(name = "intr.smin")
public abstract class SMinOp extends BinaryIntrinsic implements OnIntegers {}
