package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;

/** Gives the remainder of floats, which has the sign of the dividend. */
@OpDef(name = "frem")
public abstract class FRemOp extends FloatBinaryOp {}
