package dev.irdl.arith;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.Set;

/** Compares two floats, or each pair of elements of two vectors or tensors. */
@OpDef(
    name = "cmpf",
    traits = Pure.class,
    format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")
public abstract class CmpFOp extends Operation {
  @Var
  @Like(FloatType.class)
  @interface T {}

  /** The question. */
  @Property
  public abstract CmpFPredicate predicate();

  /** What the question is about. */
  @Operand
  @T
  public abstract Value lhs();

  /** What that is compared with. */
  @Operand
  @T
  public abstract Value rhs();

  /** The answer: an {@code i1}, or one for each element. */
  @Result
  public abstract Value result();

  /** The liberties that may be taken. */
  @Property
  public abstract Set<FastMathFlag> fastmath();

  @Infer("result")
  static Type resultType(Type lhs) {
    return Shapes.conditionFor(lhs);
  }
}
