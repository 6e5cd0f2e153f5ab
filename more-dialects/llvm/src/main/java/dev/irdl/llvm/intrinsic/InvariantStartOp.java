package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.DefaultPointer;
import dev.irdl.llvm.type.Pointer;

/** Says that some memory does not change from here on. */
@OpDef(
    name = "intr.invariant.start",
    format = "$size `,` $address attr-dict `:` qualified(type($address))")
public abstract class InvariantStartOp extends Operation {
  /** The number of bytes, or -1 if that varies. */
  @Property
  public abstract long size();

  /** Where it starts. */
  @Operand
  @Pointer
  public abstract Value address();

  /** What an {@link InvariantEndOp} takes. */
  @Result
  @DefaultPointer
  public abstract Value result();
}
