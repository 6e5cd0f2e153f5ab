package dev.irdl.tensor;

import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.ShapedType;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps the ops that MLIR may accept only because its checks of them overflow. */
final class TensorLeniency extends Dialect.Leniency {
  @Override
  public boolean keepsUnregistered(Operation op) {
    return exceedsInt(op, "dim") || exceedsInt(op, "reassociation") || sliceOverflows(op);
  }

  private static boolean exceedsInt(Operation op, String name) {
    List<IntegerAttr> numbers = new ArrayList<>();
    if (op.getDefinition().signature().find(name) != null) {
      op.getAttribute(name).ifPresent(held -> held.walk(IntegerAttr.class, numbers::add));
    }
    return numbers.stream().anyMatch(number -> number.value().bitLength() >= Integer.SIZE);
  }

  private static boolean sliceOverflows(Operation op) {
    List<Long> offsets = numbersOf(op, "static_offsets");
    List<Long> sizes = numbersOf(op, "static_sizes");
    List<Long> strides = numbersOf(op, "static_strides");
    for (int i = 0; i < Math.min(offsets.size(), Math.min(sizes.size(), strides.size())); i++) {
      BigInteger last =
          BigInteger.valueOf(sizes.get(i) - 1)
              .multiply(BigInteger.valueOf(strides.get(i)))
              .add(BigInteger.valueOf(offsets.get(i)));
      if (last.bitLength() >= Long.SIZE
          && !List.of(offsets.get(i), sizes.get(i), strides.get(i)).contains(ShapedType.DYNAMIC)) {
        return true;
      }
    }
    return false;
  }

  private static List<Long> numbersOf(Operation op, String name) {
    return op.getAttribute(name).orElse(null) instanceof DenseArrayAttr held
            && held.elementType().equals(Types.I64)
        ? IntStream.range(0, held.size()).mapToObj(held::getLong).toList()
        : List.of();
  }
}
