package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the arc cosine. */
@OpDef(name = "intr.acos")
public abstract class AcosOp extends UnaryIntrinsic implements OnFloats {}
