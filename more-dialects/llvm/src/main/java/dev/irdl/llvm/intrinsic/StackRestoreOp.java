package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Frees what has been put on the stack since a {@link StackSaveOp} gave this address. */
@OpDef(name = "intr.stackrestore")
public abstract class StackRestoreOp extends AddressIntrinsic {}
