package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Compares unsigned integers three ways. */
@OpDef(name = "intr.ucmp")
public abstract class UCmpOp extends ThreeWayIntrinsic {}
