package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasCallAttributes;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.llvm.type.VectorOf;

/** Writes some lanes of a vector to consecutive addresses. */
@OpDef(name = "intr.masked.compressstore")
public abstract class MaskedCompressStoreOp extends Operation implements HasCallAttributes {
  /** The vector. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value value();

  /** Where the first goes. */
  @Operand
  @Pointer
  public abstract Value address();

  /** Which lanes are accessed. */
  @Operand
  @VectorOf(I1.class)
  public abstract Value mask();
}
