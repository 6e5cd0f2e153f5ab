package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.Commutative;

/** Adds two numbers. */
@OpDef(name = "add", traits = Commutative.class)
public abstract class AddOp extends ArithmeticOp {
  @Override
  protected long apply(long a, long b) {
    return Math.addExact(a, b);
  }
}
