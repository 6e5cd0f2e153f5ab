package dev.irdl.memref;

import dev.irdl.builtin.IndexList;
import dev.irdl.ir.OpInterface;

/** An op that is told the sizes of the memref that it yields, so a {@link DimOp} of it folds. */
public interface StatesShape extends OpInterface {
  /** Returns the size of each dimension of the result. */
  IndexList resultShape();
}
