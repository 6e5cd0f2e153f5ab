package dev.irdl.scf;

import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import java.util.List;

/**
 * An op that may stand in an {@link InParallelOp}, where it writes one thread's part of a result.
 */
public interface ParallelCombining extends OpInterface {
  /** Returns what this op writes to, which must be among the loop's {@link ForallOp#shared}. */
  List<Value> destinations();
}
