package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Combines the lanes of a vector into one value. */
@OpBase(traits = Pure.class)
public abstract class ReduceIntrinsic extends Operation {
  /** The combination. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(VectorType vector) {
    return vector.elementType();
  }

  @Override
  protected void verify(Verification check) {
    Type element = ShapedType.elementTypeOrSelf(result().getType());
    for (Type type : getOperandTypes()) {
      check.require(
          ShapedType.elementTypeOrSelf(type).equals(element),
          "cannot reduce %s to %s",
          type,
          result().getType());
    }
  }
}
