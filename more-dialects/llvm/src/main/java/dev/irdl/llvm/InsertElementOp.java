package dev.irdl.llvm;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.VectorType;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;

/** Gives a vector with another value in one lane. */
@OpDef(
    name = "insertelement",
    traits = Pure.class,
    format = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")
public abstract class InsertElementOp extends Operation {
  @Var
  @VectorOf(Any.class)
  @interface T {}

  /** The vector. */
  @Operand
  @T
  public abstract Value vector();

  /** The new value. */
  @Operand
  public abstract Value value();

  /** The lane. Beyond the last, the result is poison. */
  @Operand
  @SignlessInteger
  public abstract Value position();

  /** The changed vector. */
  @Result
  @T
  public abstract Value result();

  @Infer("value")
  static Type elementType(VectorType vector) {
    return vector.elementType();
  }
}
