package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.Pure;

/** Negates the imaginary part of a number. */
@OpDef(name = "conj", traits = Pure.class, format = "$input attr-dict")
public abstract class ConjOp extends Operation implements Foldable {
  @Operand
  @Num
  public abstract Value input();

  @Result
  @Num
  public abstract Value result();

  // snippet: fold
  @Override
  public Fold fold() {
    if (input().getDefiningOp() instanceof ConjOp inner) {
      return Fold.to(inner.input());
    }
    return Match.constant(input(), ComplexAttr.class)
        .map(z -> Fold.to(CalcOps.complexAttr(z.re(), -z.im())))
        .orElse(Fold.none());
  }
  // end snippet
}
