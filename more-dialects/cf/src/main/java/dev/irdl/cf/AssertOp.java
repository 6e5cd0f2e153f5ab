package dev.irdl.cf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Aborts the program with a message unless a condition holds. */
@OpDef(name = "assert", format = "$arg `,` $msg attr-dict")
public abstract class AssertOp extends Operation implements HasEffects {
  private static final List<Effect> MAY_ABORT = List.of(Effect.mayThrow());

  /** What must be true. */
  @Operand(name = "arg")
  @I1
  public abstract Value condition();

  /** What is reported if it is not. */
  @Property(name = "msg")
  public abstract String message();

  @Override
  public List<Effect> effects() {
    return MAY_ABORT;
  }

  @Canonicalize
  boolean eraseIfAlwaysTrue(Rewriter rewriter) {
    if (!IntegerAttr.TRUE.equals(ConstantLike.valueOf(condition()))) {
      return false;
    }
    rewriter.erase(this);
    return true;
  }
}
