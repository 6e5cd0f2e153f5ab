package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Joins two integers, shifts them right by the third modulo the width, and gives the low half. */
@OpDef(name = "intr.fshr")
public abstract class FShrOp extends TernaryIntrinsic implements OnIntegers {}
