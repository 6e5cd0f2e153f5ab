package dev.irdl.affine;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Writes a vector to neighbouring elements. */
@OpDef(
    name = "vector_store",
    format =
        "$value `,` $memref `` custom<AffineIndices>($map, $inputs) attr-dict `:` type($memref) `,` type($value)")
public abstract class VectorStoreOp extends Operation implements Access, HasEffects {
  /** The new elements. */
  @Operand
  @Base(VectorType.class)
  @ElementsOf(Element.class)
  public abstract Value value();

  /** Writes a vector that starts at the results of a map. */
  @Factory
  static VectorStoreOp vectorStore(
      IrBuilder builder, Value value, Value memref, AppliedMap indices) {
    return Affine.vectorStore(builder, value, memref, indices.operands(), indices.attribute());
  }

  /** Writes a vector that starts at these indices. */
  @Factory
  static VectorStoreOp vectorStore(IrBuilder builder, Value value, Value memref, Value... indices) {
    return vectorStore(builder, value, memref, AppliedMap.identity(List.of(indices)));
  }

  @Override
  protected void verify(Verification check) {
    check.require(((VectorType) value().getType()).rank() > 0, "needs a vector with a dimension");
    Accesses.verify(this, check);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }
}
