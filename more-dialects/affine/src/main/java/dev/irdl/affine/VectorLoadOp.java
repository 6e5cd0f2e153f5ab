package dev.irdl.affine;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Reads neighbouring elements as a vector. */
@OpDef(
    name = "vector_load",
    format =
        "$memref `` custom<AffineIndices>($map, $inputs) attr-dict `:` type($memref) `,` type($result)")
public abstract class VectorLoadOp extends Operation implements Access, HasEffects {
  /** The elements. */
  @Result
  @Base(VectorType.class)
  @ElementsOf(Element.class)
  public abstract Value result();

  /** Reads a vector that starts at the results of a map. */
  @Factory
  static Value vectorLoad(IrBuilder builder, VectorType type, Value memref, AppliedMap indices) {
    return Affine.vectorLoad(builder, memref, indices.operands(), indices.attribute(), type);
  }

  /** Reads a vector that starts at these indices. */
  @Factory
  static Value vectorLoad(IrBuilder builder, VectorType type, Value memref, Value... indices) {
    return vectorLoad(builder, type, memref, AppliedMap.identity(List.of(indices)));
  }

  @Override
  protected void verify(Verification check) {
    check.require(((VectorType) result().getType()).rank() > 0, "needs a vector with a dimension");
    Accesses.verify(this, check);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()));
  }
}
