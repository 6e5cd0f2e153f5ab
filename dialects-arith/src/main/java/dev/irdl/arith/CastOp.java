package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** An op that converts each element of a value to another type, and keeps the shape. */
@OpBase(traits = Pure.class, format = "$in attr-dict `:` type($in) `to` type($out)")
public abstract class CastOp extends Operation {
  @Var
  @interface From {}

  @Var
  @interface To {}

  /** The value to convert. */
  @Operand
  @From
  public abstract Value in();

  /** The converted value. */
  @Result
  @To
  public abstract Value out();

  @Override
  protected void verify(Verification check) {
    Type from = in().getType();
    Type to = out().getType();
    boolean sameShape =
        from instanceof RankedTensorType tensor
            ? tensor.withElementType(Types.I1).equals(Shapes.conditionFor(to))
            : Shapes.correspond(from, to);
    if (!sameShape) {
      throw check.error("can change only the type of the elements, but turns %s into %s", from, to);
    }
  }

  /** Returns how many bits each element gains, which is negative if it loses some. */
  final int growth() {
    return Shapes.elementWidth(out()) - Shapes.elementWidth(in());
  }

  /** Fails unless the result's elements stand to the operand's as a phrase says. */
  final void requireElements(boolean holds, String phrase, Verification check) {
    if (!holds) {
      throw check.error(
          "needs a result %s its operand, but turns %s into %s",
          phrase, in().getType(), out().getType());
    }
  }
}
