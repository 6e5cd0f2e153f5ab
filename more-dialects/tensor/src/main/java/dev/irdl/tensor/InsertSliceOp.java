package dev.irdl.tensor;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.shape.Window;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;

/** Yields a tensor in which a slice is replaced. It is the inverse of {@link ExtractSliceOp}. */
@OpDef(name = "insert_slice", traits = Pure.class)
public abstract class InsertSliceOp extends SliceInsertionOp implements Foldable, NamesResults {
  /** The tensor with the new slice. */
  @Result
  @T
  public abstract Value result();

  /** Yields a tensor in which a slice is replaced. */
  @Factory
  static Value insertSlice(IrBuilder builder, Value source, Value dest, Window window) {
    return Tensor.insertSlice(
        builder,
        source,
        dest,
        window.offsets().values(),
        window.sizes().values(),
        window.strides().values(),
        window.offsets().constants(),
        window.sizes().constants(),
        window.strides().constants());
  }

  @Override
  public String resultName(int index) {
    return "inserted_slice";
  }

  @Override
  public Fold fold() {
    if (source().getType().equals(dest().getType()) && window().covers(dest())) {
      return Fold.to(source());
    }
    boolean putsBack =
        source().getDefiningOp() instanceof ExtractSliceOp slice
            && slice.source().equals(dest())
            && hasWindowOf(slice);
    return putsBack || sizes().entries().stream().anyMatch(size -> size.known() == 0)
        ? Fold.to(dest())
        : Fold.none();
  }

  @Canonicalize
  boolean skipOverwrittenSlice(Rewriter rewriter) {
    if (Producers.of(dest()) instanceof InsertSliceOp earlier && hasWindowOf(earlier)) {
      rewriter.modify(this, () -> setOperand(1, earlier.dest()));
      return true;
    }
    return false;
  }
}
