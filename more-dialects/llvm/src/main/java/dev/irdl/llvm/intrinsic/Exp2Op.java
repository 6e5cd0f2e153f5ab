package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Raises two to a power. */
@OpDef(name = "intr.exp2")
public abstract class Exp2Op extends UnaryIntrinsic implements OnFloats {}
