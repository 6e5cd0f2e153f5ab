package dev.irdl.affine;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.VariableSlot;
import java.util.List;

/** Reads one element. */
@OpDef(
    name = "load",
    format = "$memref `` custom<AffineIndices>($map, $inputs) attr-dict `:` type($memref)")
public abstract class LoadOp extends Operation
    implements Access, HasEffects, VariableSlot.Load, Foldable {
  /** The element. */
  @Result
  @Element
  public abstract Value result();

  /** Reads the element at the results of a map. */
  @Factory
  static Value load(IrBuilder builder, Value memref, AppliedMap indices) {
    return Affine.load(builder, memref, indices.operands(), indices.attribute());
  }

  /** Reads the element at these indices. */
  @Factory
  static Value load(IrBuilder builder, Value memref, Value... indices) {
    return load(builder, memref, AppliedMap.identity(List.of(indices)));
  }

  @Override
  protected void verify(Verification check) {
    Accesses.verify(this, check);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()));
  }

  @Override
  public Value accessed() {
    return memref();
  }

  @Override
  public List<?> accessedElement() {
    return Accesses.selectorOf(this);
  }

  @Override
  public Fold fold() {
    return ConstantGlobals.element(memref(), map().map()).map(Fold::to).orElse(Fold.none());
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return Accesses.bypassCast(this, 0, rewriter);
  }
}
