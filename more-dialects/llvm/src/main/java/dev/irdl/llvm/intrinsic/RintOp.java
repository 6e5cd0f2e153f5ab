package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to a whole number in the current mode. */
@OpDef(name = "intr.rint")
public abstract class RintOp extends UnaryIntrinsic implements OnFloats {}
