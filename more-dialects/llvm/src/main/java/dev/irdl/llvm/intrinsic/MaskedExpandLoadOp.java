package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasCallAttributes;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.llvm.type.VectorOf;

/** Reads consecutive values into some lanes of a vector. */
@OpDef(name = "intr.masked.expandload")
public abstract class MaskedExpandLoadOp extends Operation implements HasCallAttributes {
  /** Where the first lies. */
  @Operand
  @Pointer
  public abstract Value address();

  /** Which lanes are accessed. */
  @Operand
  @VectorOf(I1.class)
  public abstract Value mask();

  /** The values of the other lanes. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value value();

  /** The vector. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return value;
  }
}
