package dev.irdl.affine;

import dev.irdl.affine.internal.rules.OperandRules;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import java.util.List;

/**
 * Computes the one result of a map. It takes any values, but a dimension that is no symbol cannot
 * stand for a symbol.
 */
@OpDef(name = "apply", format = "custom<AffineApply>($map, $inputs) attr-dict")
public abstract class ApplyOp extends MapOp implements AppliesMaps {
  /** Applies a map to its dimensions and symbols. */
  @Factory
  static Value apply(IrBuilder builder, AffineMap map, List<? extends Value> inputs) {
    return Affine.apply(builder, AffineMapAttr.of(map), inputs);
  }

  /** Applies a map to its dimensions and symbols. */
  @Factory
  static Value apply(IrBuilder builder, AffineMap map, Value... inputs) {
    return apply(builder, map, List.of(inputs));
  }

  @Override
  public List<AppliedMap> appliedMaps() {
    return List.of(applied());
  }

  @Override
  protected void verify(Verification check) {
    int results = applied().results().size();
    check.require(results == 1, "needs a map with one result, but has %s", results);
    OperandRules.verify(this, check);
  }

  @Override
  public Fold fold() {
    AppliedMap applied = applied();
    return applied.operandFor(applied.results().get(0)).map(Fold::to).orElseGet(super::fold);
  }
}
