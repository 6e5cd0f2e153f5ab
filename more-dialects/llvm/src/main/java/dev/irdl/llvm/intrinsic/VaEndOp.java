package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Ends the use of a {@code va_list}. */
@OpDef(name = "intr.vaend")
public abstract class VaEndOp extends AddressIntrinsic {}
