package example.calc.dialect;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.Pure;
import java.util.Optional;

/** An op on two numbers, which folds when both are constants. */
@OpBase(traits = Pure.class, format = "$lhs `,` $rhs attr-dict")
public abstract class BinaryOp extends Operation implements Foldable {
  @Operand
  @Num
  public abstract Value lhs();

  @Operand
  @Num
  public abstract Value rhs();

  @Result
  @Num
  public abstract Value result();

  /** Computes what the op does. */
  protected abstract ComplexAttr apply(ComplexAttr a, ComplexAttr b);

  @Override
  public Fold fold() {
    Optional<ComplexAttr> a = Match.constant(lhs(), ComplexAttr.class);
    Optional<ComplexAttr> b = Match.constant(rhs(), ComplexAttr.class);
    return a.isPresent() && b.isPresent() ? Fold.to(apply(a.get(), b.get())) : Fold.none();
  }
}
