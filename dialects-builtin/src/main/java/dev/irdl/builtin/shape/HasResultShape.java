package dev.irdl.builtin.shape;

import dev.irdl.builtin.IndexList;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * An op whose operands and properties give the sizes of its result, so a {@link DimensionQuery} of
 * it folds.
 */
public interface HasResultShape extends OpInterface {
  /** Returns the size of each dimension of the result. */
  IndexList resultShape();

  /** Returns the sizes of a value as the op that defines it gives them, or null if it does not. */
  static @Nullable IndexList of(Value value) {
    Operation source = value.getDefiningOp();
    return source == null
        ? null
        : source.as(HasResultShape.class).map(HasResultShape::resultShape).orElse(null);
  }
}
