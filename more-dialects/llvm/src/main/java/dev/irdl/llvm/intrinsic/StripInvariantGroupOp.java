package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives a pointer that is in no invariant group. */
@OpDef(name = "intr.strip.invariant.group")
public abstract class StripInvariantGroupOp extends InvariantGroupIntrinsic {}
