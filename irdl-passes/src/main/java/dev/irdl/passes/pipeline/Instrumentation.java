package dev.irdl.passes.pipeline;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import java.time.Duration;

/**
 * Watches passes run. A hook is called on the thread that runs the pass, where it may read the op.
 * It returns what to do with what it saw, and those reports run on the thread that called the
 * {@link PassManager}, in the order that a run with no other threads has. So they need no locks.
 */
public interface Instrumentation {
  /** The report of a hook that has nothing to say. */
  Runnable NOTHING = () -> {};

  /** Called before a pass runs on an op. */
  default Runnable before(Pass pass, Operation op) {
    return NOTHING;
  }

  /** Called after a pass has run on an op and before the op is verified, unless the pass threw. */
  default Runnable after(Pass pass, Operation op, Duration taken) {
    return NOTHING;
  }

  /** Called when a pass has thrown, or when the op that it left has proved invalid. */
  default Runnable afterFailure(Pass pass, Operation op) {
    return NOTHING;
  }

  /** Returns whether a hook reads IR outside its op. If so, all passes run on one thread. */
  default boolean readsOutsideOp() {
    return false;
  }
}
