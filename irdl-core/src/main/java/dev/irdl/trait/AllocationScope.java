package dev.irdl.trait;

import dev.irdl.attribute.Location;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import java.util.List;

/** Stack memory that is allocated in the op's regions is freed when control leaves them. */
public final class AllocationScope implements Trait {
  /** Creates the trait. */
  public AllocationScope() {}

  /**
   * An op that allocates on the stack, and can make a scope that frees its buffer. A lowering that
   * dissolves a scope uses it, so that buffers do not pile up in a loop.
   *
   * <p>The buffer starts with undefined contents, and the op does nothing else. So one without
   * operands may run earlier, and once for several runs whose buffers are never alive together.
   */
  public interface Allocation extends OpInterface {
    /**
     * Returns a detached {@link AllocationScope} that runs a block once.
     *
     * @param body a detached block with no terminator, which the scope takes over
     * @param results the values of the block that become the scope's results
     * @param location the location of the new ops
     */
    Operation createScope(Block body, List<Value> results, Location location);
  }
}
