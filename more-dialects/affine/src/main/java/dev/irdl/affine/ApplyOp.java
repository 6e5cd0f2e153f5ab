package dev.irdl.affine;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.List;

/** Computes the one result of a map. */
@OpDef(name = "apply", traits = Pure.class, format = "custom<AffineApply>($map, $inputs) attr-dict")
public abstract class ApplyOp extends Operation implements Foldable {
  /** What is computed. */
  @Property
  public abstract AffineMapAttr map();

  /** A value for each dimension of the map, and then one for each symbol. */
  @Operand
  @Index
  public abstract List<Value> inputs();

  /** The outcome. */
  @Result
  @Index
  public abstract Value result();

  /** Applies a map to its dimensions and symbols. */
  @Factory
  static Value apply(IrBuilder builder, AffineMap map, List<? extends Value> inputs) {
    return Affine.apply(builder, AffineMapAttr.of(map), inputs);
  }

  @Override
  protected void verify(Verification check) {
    AffineSyntax.verify(check, map(), inputs());
    check.require(map().map().results().size() == 1, "needs a map with one result");
  }

  @Override
  public Fold fold() {
    AffineMap map = map().map();
    AffineExpr expr = map.results().get(0);
    if (expr instanceof AffineExpr.Dim dim) {
      return Fold.to(getOperand(dim.position()));
    }
    return expr instanceof AffineExpr.Sym symbol
        ? Fold.to(getOperand(map.dimCount() + symbol.position()))
        : Fold.none();
  }
}
