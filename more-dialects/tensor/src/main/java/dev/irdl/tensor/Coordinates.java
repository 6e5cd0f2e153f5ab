package dev.irdl.tensor;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The slices of a tensor that a {@link GatherOp} reads or a {@link ScatterOp} writes.
 *
 * @param whole the tensor
 * @param indices the coordinates, one list of which lies along the last dimension
 * @param dims the dimensions of the tensor that each list indexes
 */
record Coordinates(RankedTensorType whole, RankedTensorType indices, List<Long> dims) {
  Coordinates {
    Verification check = Verification.INSTANCE;
    check.require(!dims.isEmpty(), "needs at least one dimension to index");
    check.require(
        indices.rank() > 0 && indices.dimSize(indices.rank() - 1) == dims.size(),
        "needs indices whose last size is %s, one for each dimension indexed, but has %s",
        dims.size(),
        indices);
    long previous = -1;
    for (long dim : dims) {
      check.require(
          dim > previous && dim < whole.rank(),
          "needs dimensions of %s in rising order, but has %s",
          whole,
          dims);
      previous = dim;
    }
  }

  /** Returns the type of all the slices, with or without the dimensions that are indexed. */
  RankedTensorType slicesType(boolean keepsIndexedDims) {
    List<Long> shape = new ArrayList<>(indices.shape().subList(0, indices.rank() - 1));
    Set<Long> indexed = Set.copyOf(dims);
    for (int i = 0; i < whole.rank(); i++) {
      if (!indexed.contains((long) i)) {
        shape.add(whole.dimSize(i));
      } else if (keepsIndexedDims) {
        shape.add(1L);
      }
    }
    return whole.withShape(shape);
  }

  void requireSlices(Value slices, Verification check) {
    Type type = slices.getType();
    check.require(
        type.equals(slicesType(true)) || type.equals(slicesType(false)),
        "needs slices of the type %s or %s, but has %s",
        slicesType(true),
        slicesType(false),
        type);
  }
}
