package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.arith.IntegerOrIndex;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.List;

/**
 * Collects slices of a tensor at many coordinates. The result has the other dimensions of the
 * indices and then those of the source, where the indexed ones have size 1 or are all left out.
 */
@OpDef(
    name = "gather",
    traits = Pure.class,
    format =
        "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict `:` functional-type(operands, results)")
public abstract class GatherOp extends Operation implements Foldable, NamesResults {
  /** The tensor. */
  @Operand
  @Ranked
  public abstract Value source();

  /** The coordinates of each slice, which lie along the last dimension. */
  @Operand
  @Ranked
  @ElementsOf(IntegerOrIndex.class)
  public abstract Value indices();

  /** The dimensions that the coordinates index, in rising order. */
  @Property(name = "gather_dims")
  public abstract List<Long> gatherDims();

  /** Whether no coordinates are repeated. */
  @Property
  public abstract boolean unique();

  /** The slices. */
  @Result
  @Ranked
  public abstract Value result();

  /** Collects slices of a tensor at many coordinates, and leaves out the indexed dimensions. */
  @Factory
  static Value gather(IrBuilder builder, Value source, Value indices, List<Long> gatherDims) {
    Coordinates places =
        new Coordinates(Tensors.typeOf(source), Tensors.typeOf(indices), gatherDims);
    return Tensor.gather(builder, source, indices, gatherDims, places.slicesType(false));
  }

  @Override
  public String resultName(int index) {
    return "gather";
  }

  @Override
  protected void verify(Verification check) {
    new Coordinates(Tensors.typeOf(source()), Tensors.typeOf(indices()), gatherDims())
        .requireSlices(result(), check);
  }

  @Override
  public Fold fold() {
    return Tensors.foldSplat(source(), result());
  }
}
