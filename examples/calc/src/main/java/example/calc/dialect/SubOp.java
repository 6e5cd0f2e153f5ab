package example.calc.dialect;

import dev.irdl.annotation.OpDef;

/** Subtracts one number from another. */
@OpDef(name = "sub")
public abstract class SubOp extends BinaryOp {
  @Override
  protected ComplexAttr apply(ComplexAttr a, ComplexAttr b) {
    return CalcOps.complexAttr(a.re() - b.re(), a.im() - b.im());
  }
}
