package dev.irdl.linalg;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Makes the empty tensors that give results their shapes, for factories that can infer those. */
final class Destinations {
  private Destinations() {}

  /** Returns the sizes of some dimensions of a tensor. */
  static IndexList sizes(IrBuilder builder, Value tensor, List<Long> dimensions) {
    if (!(tensor.getType() instanceof RankedTensorType type)) {
      throw new InvalidIrException("expected a ranked tensor, but found " + tensor.getType());
    }
    Operands.requireDimensions("dimensions", dimensions, type.rank());
    List<IndexList.Entry> sizes = new ArrayList<>();
    for (long each : dimensions) {
      int dimension = (int) each;
      sizes.add(
          type.isDynamicDim(dimension)
              ? IndexList.Entry.of(Tensor.dim(builder, tensor, dimension))
              : IndexList.Entry.of(type.dimSize(dimension)));
    }
    return IndexList.of(sizes);
  }

  static Value empty(IrBuilder builder, Value model, IndexList shape) {
    return Tensor.empty(builder, shape, Operands.elementOf(model.getType()));
  }

  /** Returns a destination for the packed form of a tensor. */
  static Value packed(IrBuilder builder, Value tensor, List<Long> dimensions, IndexList tiles) {
    List<Long> plain = Operands.shapeOf(tensor);
    List<Long> packed = RelayoutOp.packedShape(plain, dimensions, tiles.constants(), List.of());
    List<IndexList.Entry> shape =
        new ArrayList<>(
            sizes(builder, tensor, LongStream.range(0, plain.size()).boxed().toList()).entries());
    List<IndexList.Entry> tile = tiles.entries();
    for (int i = 0; i < tile.size(); i++) {
      int dimension = dimensions.get(i).intValue();
      long count = packed.get(dimension);
      shape.set(
          dimension,
          count != ShapedType.DYNAMIC
              ? IndexList.Entry.of(count)
              : IndexList.Entry.of(
                  Arith.ceildivui(
                      builder,
                      valueOf(builder, shape.get(dimension)),
                      valueOf(builder, tile.get(i)))));
    }
    shape.addAll(tile);
    return empty(builder, tensor, IndexList.of(shape));
  }

  private static Value valueOf(IrBuilder builder, IndexList.Entry size) {
    Value value = size.value();
    return value != null ? value : Arith.constant(builder, size.constant(), Types.INDEX);
  }
}
