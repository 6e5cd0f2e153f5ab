package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Says that memory on the stack comes into use, with undefined contents. */
@OpDef(name = "intr.lifetime.start")
public abstract class LifetimeStartOp extends AddressIntrinsic {}
