package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Says that an integer nearly always has some value. */
@OpDef(name = "intr.expect", format = "$value `,` $expected attr-dict `:` type($value)")
public abstract class ExpectOp extends ExpectIntrinsic {}
