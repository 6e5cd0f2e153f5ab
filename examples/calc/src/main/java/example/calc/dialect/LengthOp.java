package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** The number of elements in an array, which never changes. */
@OpDef(name = "length", traits = Pure.class, format = "$array attr-dict")
public abstract class LengthOp extends Operation implements Foldable {
  @Operand
  @Array
  public abstract Value array();

  @Result
  @I64
  public abstract Value length();

  @Override
  public Fold fold() {
    return array().getDefiningOp() instanceof NewOp made ? Fold.to(made.length()) : Fold.none();
  }
}
