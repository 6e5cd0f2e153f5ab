package dev.irdl.llvm;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** An op that compares two values of one type, or two vectors lane by lane. */
@OpBase(traits = Pure.class, format = "$predicate $lhs `,` $rhs attr-dict `:` type($lhs)")
public interface Comparison extends OpInterface {
  @Var
  @interface T {}

  /** The left operand. */
  @Operand
  @T
  Value lhs();

  /** The right operand. */
  @Operand
  @T
  Value rhs();

  /** Whether the comparison holds. */
  @Result
  Value result();

  /** Returns the type of the result. */
  @Infer("result")
  static Type resultType(Type lhs) {
    return ShapedType.i1SameShape(lhs);
  }
}
