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
import dev.irdl.trait.Pure;
import java.util.List;

/**
 * Yields a tensor in which slices at many coordinates are replaced. It is the inverse of {@link
 * GatherOp}.
 */
@OpDef(
    name = "scatter",
    traits = Pure.class,
    format =
        "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict `:` functional-type(operands, results)")
public abstract class ScatterOp extends Operation implements NamesResults {
  /** The new slices. */
  @Operand
  @Ranked
  public abstract Value source();

  /** The tensor that they go into. */
  @Operand
  @Ranked
  public abstract Value dest();

  /** The coordinates of each slice, which lie along the last dimension. */
  @Operand
  @Ranked
  @ElementsOf(IntegerOrIndex.class)
  public abstract Value indices();

  /** The dimensions that the coordinates index, in rising order. */
  @Property(name = "scatter_dims")
  public abstract List<Long> scatterDims();

  /** The promise that no coordinates are repeated, which must be given. */
  @Property
  public abstract boolean unique();

  /** The tensor with the new slices. */
  @Result
  @Ranked
  public abstract Value result();

  /** Yields a tensor in which slices are replaced, at coordinates of which none is repeated. */
  @Factory(exclusive = true)
  static Value scatter(
      IrBuilder builder, Value source, Value dest, Value indices, List<Long> scatterDims) {
    return Tensor.scatterBuilder(source, dest, indices, scatterDims, dest.getType())
        .unique(true)
        .insert(builder)
        .result();
  }

  @Override
  public String resultName(int index) {
    return "scatter";
  }

  @Override
  protected void verify(Verification check) {
    new Coordinates(Tensors.typeOf(dest()), Tensors.typeOf(indices()), scatterDims())
        .requireSlices(source(), check);
    check.require(unique(), "needs the promise 'unique', that no coordinates are repeated");
  }
}
