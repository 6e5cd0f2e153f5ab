package example.calc.dialect;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.F32;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;

/** The real part of a number. */
@OpDef(name = "real", traits = Pure.class, format = "$input attr-dict")
public abstract class RealOp extends Operation {
  @Operand
  @Num
  public abstract Value input();

  @Result
  @F32
  public abstract Value result();

  // snippet: canonicalize
  /** A number and its conjugate have the same real part. */
  @Canonicalize
  boolean skipConjugate(Rewriter rewriter) {
    if (!(input().getDefiningOp() instanceof ConjOp conjugate)) {
      return false;
    }
    rewriter.replace(this, CalcOps.real(rewriter, conjugate.input()));
    return true;
  }
  // end snippet
}
