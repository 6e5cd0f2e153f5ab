package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives a pointer that starts a new invariant group. */
@OpDef(name = "intr.launder.invariant.group")
public abstract class LaunderInvariantGroupOp extends InvariantGroupIntrinsic {}
