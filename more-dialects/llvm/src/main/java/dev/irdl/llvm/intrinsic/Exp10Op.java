package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Raises ten to a power. */
@OpDef(name = "intr.exp10")
public abstract class Exp10Op extends UnaryIntrinsic implements OnFloats {}
