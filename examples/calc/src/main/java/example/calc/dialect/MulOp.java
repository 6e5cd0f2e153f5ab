package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Multiplies two numbers. */
@OpDef(name = "mul", traits = Commutative.class)
public abstract class MulOp extends BinaryOp {
  @Override
  protected ComplexAttr apply(ComplexAttr a, ComplexAttr b) {
    return CalcOps.complexAttr(
        a.re() * b.re() - a.im() * b.im(), a.re() * b.im() + a.im() * b.re());
  }
}
