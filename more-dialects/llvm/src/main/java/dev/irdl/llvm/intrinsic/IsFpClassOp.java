package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Tells whether a float is of one of some classes, such as the NaNs. */
@OpDef(name = "intr.is.fpclass", traits = Pure.class)
public abstract class IsFpClassOp extends Operation {
  /** The float. */
  @Operand
  @FloatLike
  public abstract Value value();

  /** A bit for each class, from signalling NaN up to positive infinity. */
  @Property(name = "bit")
  public abstract int classes();

  /** Whether it is. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return ShapedType.i1SameShape(value);
  }
}
