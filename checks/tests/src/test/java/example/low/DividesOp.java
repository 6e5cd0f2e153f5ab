package example.low;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** Tests whether one unsigned integer divides another, element by element. */
@OpDef(name = "divides", traits = Pure.class, format = "$lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class DividesOp extends Operation implements Foldable {
  @Var
  @Like(SignlessInteger.class)
  @interface T {}

  @Operand
  @T
  public abstract Value lhs();

  @Operand
  @T
  public abstract Value rhs();

  @Result
  public abstract Value result();

  // snippet: divides
  @Infer("result")
  static Type resultType(Type lhs) {
    return ShapedType.i1SameShape(lhs);
  }

  @Override
  public Fold fold() {
    if (Scalar.matches(lhs(), Scalar::isOne)) {
      return Elementwise.foldToSplat(result(), 1);
    }
    return Elementwise.fold(
        result(),
        lhs(),
        rhs(),
        (a, b) -> a.isZero() ? null : Scalar.of(b.unsigned().mod(a.unsigned()).signum() == 0));
  }
  // end snippet
}
