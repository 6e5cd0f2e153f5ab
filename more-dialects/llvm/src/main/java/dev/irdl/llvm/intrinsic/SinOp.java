package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the sine. */
@OpDef(name = "intr.sin")
public abstract class SinOp extends UnaryIntrinsic implements OnFloats {}
