package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Reverses the order of the bytes. */
@OpDef(name = "intr.bswap")
public abstract class ByteSwapOp extends UnaryIntrinsic implements OnIntegers {}
