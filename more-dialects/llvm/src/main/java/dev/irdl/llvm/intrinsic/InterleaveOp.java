package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;
import java.util.List;

/** Takes lanes from two vectors in turn. */
@OpDef(name = "intr.vector.interleave2", traits = Pure.class)
public abstract class InterleaveOp extends Operation {
  @Var
  @VectorOf(Any.class)
  @interface T {}

  /** The values of the even lanes. */
  @Operand
  @T
  public abstract Value even();

  /** The values of the odd lanes. */
  @Operand
  @T
  public abstract Value odd();

  /** A vector of twice the length. */
  @Result
  public abstract Value result();

  @Infer("result")
  protected static Type resultType(VectorType even) {
    return even.withShape(List.of(2 * even.dimSize(0)));
  }
}
