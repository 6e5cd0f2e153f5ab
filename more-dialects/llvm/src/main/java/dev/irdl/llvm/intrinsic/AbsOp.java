package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Gives the absolute value of a signed integer. */
@OpDef(name = "intr.abs", traits = Pure.class)
public abstract class AbsOp extends Operation {
  /** The integer. */
  @Operand
  @IntegerLike
  public abstract Value value();

  /** Whether the least number gives poison, rather than itself. */
  @Property(name = "is_int_min_poison", storage = I1.class)
  public abstract boolean isMinPoison();

  /** Its absolute value. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return value;
  }
}
