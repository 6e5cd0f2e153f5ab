package dev.irdl.arith;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Compares two integers, or each pair of elements of two vectors or tensors. */
@OpDef(
    name = "cmpi",
    traits = Pure.class,
    format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class CmpIOp extends Operation {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The question. */
  @Property
  public abstract CmpIPredicate predicate();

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

  /** Changes the question. */
  public abstract void setPredicate(CmpIPredicate predicate);

  @Infer("result")
  static Type resultType(Type lhs) {
    return Shapes.conditionFor(lhs);
  }
}
