package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasFastMath;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.StructType;
import dev.irdl.trait.Pure;
import java.util.List;

/** Gives the sine and the cosine. */
@OpDef(
    name = "intr.sincos",
    traits = Pure.class,
    format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class SinCosOp extends Operation implements HasFastMath {
  /** The angle. */
  @Operand
  @FloatLike
  public abstract Value value();

  /** A struct of the two. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return Llvm.structType(value, value);
  }

  @Override
  protected void verify(Verification check) {
    Type type = value().getType();
    check.require(
        result().getType() instanceof StructType pair && pair.fields().equals(List.of(type, type)),
        "must give a struct of two %s",
        type);
  }
}
