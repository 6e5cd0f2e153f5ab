package dev.irdl.tensor;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.HasWindow;
import dev.irdl.builtin.shape.RankReduction;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.builtin.shape.Window;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/**
 * An op on a slice: in each dimension of a tensor, a number of elements from an offset on and a
 * stride apart. The slice's type may leave out dimensions of size 1.
 */
public abstract class SliceOp extends Operation implements HasWindow {
  SliceOp() {}

  /** Checks that the window lies within one tensor, and has the shape of another. */
  final void verifySlice(Value whole, Value slice, Verification check) {
    verifyWindow(check);
    RankedTensorType type = Tensors.typeOf(whole);
    Window window = window();
    window.requireCounts(type.rank(), type.rank(), check);
    ShapedValues.requireSameElements(whole, slice, check);
    if (RankReduction.between(staticSizes(), Tensors.typeOf(slice).shape()) == null) {
      throw check.error(
          "needs a slice of the shape %s, with or without its dimensions of size 1, but has %s",
          Sizes.describe(staticSizes()), slice.getType());
    }
    window.requireWithin(type, check);
  }

  final boolean hasWindowOf(SliceOp other) {
    return window().withConstantsFolded().equals(other.window().withConstantsFolded());
  }
}
