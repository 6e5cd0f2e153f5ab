package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Compares signed integers three ways. */
@OpDef(name = "intr.scmp")
public abstract class SCmpOp extends ThreeWayIntrinsic {}
