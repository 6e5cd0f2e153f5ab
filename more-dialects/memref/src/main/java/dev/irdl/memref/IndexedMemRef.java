package dev.irdl.memref;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Value;
import java.util.List;

/**
 * One element of a buffer, as the operands of a {@link DmaStartOp} name it.
 *
 * @param memref the buffer
 * @param indices one index for each dimension
 */
public record IndexedMemRef(Value memref, List<Value> indices) {
  /** Checks that there is an index for each dimension. */
  public IndexedMemRef {
    ShapedValues.requireIndexForEachDim(memref, indices, Verification.INSTANCE);
    indices = List.copyOf(indices);
  }

  /** Returns the element of a buffer at these indices. */
  public static IndexedMemRef of(Value memref, Value... indices) {
    return new IndexedMemRef(memref, List.of(indices));
  }
}
