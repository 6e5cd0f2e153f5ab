package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Sets a {@code va_list} to the first of the function's extra arguments. */
@OpDef(name = "intr.vastart")
public abstract class VaStartOp extends AddressIntrinsic {}
