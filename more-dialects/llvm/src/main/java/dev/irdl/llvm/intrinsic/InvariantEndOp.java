package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.DefaultPointer;
import dev.irdl.llvm.type.Pointer;

/** Says that some memory may change again. */
@OpDef(
    name = "intr.invariant.end",
    format = "$start `,` $size `,` $address attr-dict `:` qualified(type($address))")
public abstract class InvariantEndOp extends Operation {
  /** The result of the {@link InvariantStartOp}. */
  @Operand
  @DefaultPointer
  public abstract Value start();

  /** The number of bytes, or -1 if that varies. */
  @Property
  public abstract long size();

  /** Where it starts. */
  @Operand
  @Pointer
  public abstract Value address();
}
