package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.HasWindow;
import dev.irdl.builtin.shape.RankReduction;
import dev.irdl.builtin.shape.Window;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.List;

/**
 * Yields a slice of a tensor: in each dimension, a number of elements from an offset on and a
 * stride apart. Its type may leave out dimensions of size 1.
 */
@OpDef(
    name = "extract_slice",
    traits = Pure.class,
    format = "$source " + HasWindow.FORMAT + "attr-dict `:` type($source) `to` type($result)")
public abstract class ExtractSliceOp extends SliceOp
    implements Foldable, NamesResults, HasResultShape {
  /** The tensor. */
  @Operand
  @Ranked
  public abstract Value source();

  /** The slice. */
  @Result
  @Ranked
  public abstract Value result();

  /** Yields a slice of a tensor, without the dimensions named, each of which must have size 1. */
  @Factory
  static Value extractSlice(IrBuilder builder, Value source, Window window, int... droppedDims) {
    List<Long> sizes = window.sizes().constants();
    Type type =
        Tensors.typeOf(source)
            .withShape(RankReduction.apply(sizes, RankReduction.of(sizes, droppedDims)));
    return Tensor.extractSlice(
        builder,
        source,
        window.offsets().values(),
        window.sizes().values(),
        window.strides().values(),
        window.offsets().constants(),
        window.sizes().constants(),
        window.strides().constants(),
        type);
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(Tensors.typeOf(result()).shape(), dynamicSizes());
  }

  @Override
  public String resultName(int index) {
    return "extracted_slice";
  }

  @Override
  protected void verify(Verification check) {
    verifySlice(source(), result(), check);
  }

  @Override
  public Fold fold() {
    Type type = result().getType();
    if (source().getType().equals(type) && window().covers(source())) {
      return Fold.to(source());
    }
    if (source().getDefiningOp() instanceof InsertSliceOp insert
        && insert.source().getType().equals(type)
        && hasWindowOf(insert)) {
      return Fold.to(insert.source());
    }
    return Tensors.foldSplat(source(), result());
  }
}
