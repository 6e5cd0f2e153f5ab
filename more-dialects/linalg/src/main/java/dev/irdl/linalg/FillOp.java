package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.linalg.internal.Operands;

/** Sets all elements to a scalar of their type. */
@OpDef(name = "fill")
@Formula("out = value")
public abstract class FillOp extends FormulaOp {
  @Override
  protected void verify(Verification check) {
    super.verify(check);
    check.require(inputs().size() == 1 && outputs().size() == 1, "needs 1 input and 1 output");
    Type value = getOperand(0).getType();
    Type output = getOperand(1).getType();
    check.require(
        value.equals(Operands.elementOf(output)), "cannot fill %s with %s", output, value);
  }
}
