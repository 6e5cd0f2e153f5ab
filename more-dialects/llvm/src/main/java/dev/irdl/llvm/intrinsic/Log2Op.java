package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the logarithm to base two. */
@OpDef(name = "intr.log2")
public abstract class Log2Op extends UnaryIntrinsic implements OnFloats {}
