package example.calc.dialect;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;
import java.util.OptionalLong;

/** An op on two numbers, which throws if the result is not a number of 64 bits. */
@OpBase(format = "$lhs `,` $rhs attr-dict")
public abstract class ArithmeticOp extends Operation implements HasEffects, Foldable {
  @Operand
  @I64
  public abstract Value lhs();

  @Operand
  @I64
  public abstract Value rhs();

  @Result
  @I64
  public abstract Value result();

  /** Computes what the op does. */
  protected abstract long apply(long a, long b);

  @Override
  public List<Effect> effects() {
    return List.of(Effect.mayThrow());
  }

  // snippet: fold
  @Override
  public Fold fold() {
    OptionalLong a = Match.integer(lhs());
    OptionalLong b = Match.integer(rhs());
    if (a.isEmpty() || b.isEmpty()) {
      return Fold.none();
    }
    try {
      return Fold.to(IntegerAttr.of(apply(a.getAsLong(), b.getAsLong()), Types.I64));
    } catch (ArithmeticException e) {
      return Fold.none(); // The program fails if it gets here, which it may never do.
    }
  }
  // end snippet
}
