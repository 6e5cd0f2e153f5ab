package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Raises a float to an integer power. */
@OpDef(name = "intr.powi")
public abstract class PowIOp extends ExponentIntrinsic {}
