package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.shape.Window;
import dev.irdl.ir.Value;
import dev.irdl.scf.InParallelOp;
import dev.irdl.scf.ParallelCombining;
import dev.irdl.trait.HasParent;
import java.util.List;

/** Writes one thread's slice of a tensor that an {@code scf.forall} shares. */
@OpDef(name = "parallel_insert_slice")
@HasParent(InParallelOp.class)
public abstract class ParallelInsertSliceOp extends SliceInsertionOp implements ParallelCombining {
  /** Writes one thread's slice of a shared tensor. */
  @Factory
  static ParallelInsertSliceOp parallelInsertSlice(
      IrBuilder builder, Value source, Value dest, Window window) {
    return Tensor.parallelInsertSlice(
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
  public List<Value> destinations() {
    return List.of(dest());
  }
}
