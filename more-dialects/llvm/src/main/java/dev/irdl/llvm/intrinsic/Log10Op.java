package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the logarithm to base ten. */
@OpDef(name = "intr.log10")
public abstract class Log10Op extends UnaryIntrinsic implements OnFloats {}
