package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import java.util.List;

/** Ends one run of a loop's body, with the values for the next. */
@OpDef(
    name = "next",
    traits = {Pure.class, ReturnLike.class},
    format = "`(` $values `)` attr-dict")
@HasParent(RepeatOp.class)
public abstract class NextOp extends Operation {
  @Operand
  @Num
  public abstract List<Value> values();

  @Override
  protected void verify(Verification check) {
    if (getParentOp() instanceof RepeatOp loop) {
      check.require(
          values().size() == loop.initial().size(),
          "needs one value for each that the loop carries");
    }
  }
}
