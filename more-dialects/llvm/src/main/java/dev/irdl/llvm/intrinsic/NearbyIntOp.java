package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to a whole number in the current mode, and never signals that it was inexact. */
@OpDef(name = "intr.nearbyint")
public abstract class NearbyIntOp extends UnaryIntrinsic implements OnFloats {}
