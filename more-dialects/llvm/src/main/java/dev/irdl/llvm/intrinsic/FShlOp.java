package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Joins two integers, shifts them left by the third modulo the width, and gives the high half. */
@OpDef(name = "intr.fshl")
public abstract class FShlOp extends TernaryIntrinsic implements OnIntegers {}
