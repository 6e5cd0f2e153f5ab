package dev.irdl.memref;

import dev.irdl.builtin.IndexList;
import dev.irdl.ir.OpInterface;

/**
 * An op whose operands and properties give the sizes of its result, so a {@link DimOp} of it folds.
 */
public interface HasResultShape extends OpInterface {
  /** Returns the size of each dimension of the result. */
  IndexList resultShape();
}
