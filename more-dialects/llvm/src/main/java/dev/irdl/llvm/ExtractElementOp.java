package dev.irdl.llvm;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.VectorType;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;

/** Gives one lane of a vector. */
@OpDef(
    name = "extractelement",
    traits = Pure.class,
    format = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")
public abstract class ExtractElementOp extends Operation {
  /** The vector. */
  @Operand
  @VectorOf(Any.class)
  public abstract Value vector();

  /** The lane. Beyond the last, the result is poison. */
  @Operand
  @SignlessInteger
  public abstract Value position();

  /** The value in that lane. */
  @Result
  public abstract Value result();

  @Infer("result")
  static Type elementType(VectorType vector) {
    return vector.elementType();
  }
}
