package dev.irdl.linalg;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.ArrayList;
import java.util.List;

/** Divides the exponential of each element by the sum of those along one dimension. */
@OpDef(
    name = "softmax",
    format =
        """
        attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
        `outs` `(` $output `:` type($output) `)` (`->` type($results)^)?""")
public abstract class SoftmaxOp extends Operation implements HasEffects {
  /** The array that is read. */
  @Operand
  @Base(ShapedType.class)
  public abstract Value input();

  /** The array that is overwritten. */
  @Operand
  @TensorOrMemRef
  public abstract Value output();

  /** The dimension along which the results add up to 1. */
  @Property
  public abstract long dimension();

  /** The new output, if that is a tensor. */
  @Result
  public abstract List<Value> results();

  @Infer("results")
  static List<Type> resultTypes(Type output) {
    return Operands.resultsFor(List.of(output));
  }

  @Override
  public List<Effect> effects() {
    List<Effect> effects = new ArrayList<>();
    if (input().getType() instanceof BaseMemRefType) {
      effects.add(Effect.read(input()));
    }
    if (output().getType() instanceof BaseMemRefType) {
      effects.addAll(List.of(Effect.read(output()), Effect.write(output())));
    }
    return effects;
  }

  @Override
  protected void verify(Verification check) {
    ShapedType type = (ShapedType) input().getType();
    check.require(
        type.hasRank() && dimension() >= 0 && dimension() < type.rank(),
        "needs a dimension of %s, not %s",
        type,
        dimension());
    Operands.requireSameElements(input(), output());
    Operands.requireCompatibleShape(output(), type.shape());
  }
}
