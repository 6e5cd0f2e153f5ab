package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the angle of the point whose y is the first operand and whose x is the second. */
@OpDef(name = "intr.atan2")
public abstract class Atan2Op extends BinaryIntrinsic implements OnFloats {}
