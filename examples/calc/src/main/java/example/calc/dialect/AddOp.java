package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Adds two numbers. */
@OpDef(name = "add", traits = Commutative.class)
public abstract class AddOp extends BinaryOp {
  @Override
  protected ComplexAttr apply(ComplexAttr a, ComplexAttr b) {
    return CalcOps.complexAttr(a.re() + b.re(), a.im() + b.im());
  }
}
