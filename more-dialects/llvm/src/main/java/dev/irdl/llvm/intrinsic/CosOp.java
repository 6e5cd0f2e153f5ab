package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the cosine. */
@OpDef(name = "intr.cos")
public abstract class CosOp extends UnaryIntrinsic implements OnFloats {}
