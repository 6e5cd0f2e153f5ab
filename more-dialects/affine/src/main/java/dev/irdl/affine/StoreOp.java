package dev.irdl.affine;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.VariableSlot;
import java.util.List;

/** Writes one element. */
@OpDef(
    name = "store",
    format =
        "$value `,` $memref `` custom<AffineIndices>($map, $inputs) attr-dict `:` type($memref)")
public abstract class StoreOp extends Operation implements Access, HasEffects, VariableSlot.Store {
  /** The new element. */
  @Operand
  @Element
  public abstract Value value();

  /** Writes the element at the results of a map. */
  @Factory
  static StoreOp store(IrBuilder builder, Value value, Value memref, AppliedMap indices) {
    return Affine.store(builder, value, memref, indices.operands(), indices.attribute());
  }

  /** Writes the element at these indices. */
  @Factory
  static StoreOp store(IrBuilder builder, Value value, Value memref, Value... indices) {
    return store(builder, value, memref, AppliedMap.identity(List.of(indices)));
  }

  @Override
  protected void verify(Verification check) {
    Accesses.verify(this, check);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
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
  public Value stored() {
    return value();
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return Accesses.bypassCast(this, 1, rewriter);
  }
}
