package dev.irdl.llvm;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;
import java.util.Collections;
import java.util.List;

/** Makes a vector from the lanes of two others. */
@OpDef(
    name = "shufflevector",
    traits = Pure.class,
    format = "$lhs `,` $rhs $mask attr-dict `:` type($lhs) ` `")
public abstract class ShuffleVectorOp extends Operation {
  @Var
  @VectorOf(Any.class)
  @interface T {}

  /** The vector whose lanes are counted first. */
  @Operand
  @T
  public abstract Value lhs();

  /** The vector whose lanes follow those. */
  @Operand
  @T
  public abstract Value rhs();

  /** For each lane of the result, the lane that it comes from, or -1 for poison. */
  @Property
  public abstract List<Integer> mask();

  /** The new vector. */
  @Result
  public abstract Value result();

  @Infer("result")
  static Type resultType(VectorType lhs, List<Integer> mask) {
    return lhs.withShape(List.of((long) mask.size()));
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        !((VectorType) lhs().getType()).isScalable()
            || Collections.frequency(mask(), 0) == mask().size(),
        "can only repeat lane 0 of a scalable vector");
  }
}
