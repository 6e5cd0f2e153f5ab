package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Says that memory on the stack is no longer used. */
@OpDef(name = "intr.lifetime.end")
public abstract class LifetimeEndOp extends AddressIntrinsic {}
