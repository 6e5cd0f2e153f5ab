package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Reverses the order of the bits. */
@OpDef(name = "intr.bitreverse")
public abstract class BitReverseOp extends UnaryIntrinsic implements OnIntegers {}
