package dev.irdl.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The ops around the one that was last asked about. In a walk, each op joins them once, so no query
 * has to climb through a deep nest.
 */
final class Ancestors {
  /**
   * @param isolation the nearest isolated op, which may be this level's own
   */
  private record Level(Operation op, @Nullable Operation isolation, @Nullable Level outer) {}

  private final IdentityHashMap<Region, Level> levels = new IdentityHashMap<>();
  private @Nullable Level innermost;

  /** Returns the op of a region that holds a user, unless an isolated op is in the way. */
  @Nullable Operation visibleIn(Region region, Operation user) {
    moveTo(user);
    Level level = levels.get(region);
    return level != null
            && !level.op().equals(level.isolation())
            && Objects.equals(level.isolation(), requireNonNull(innermost).isolation())
        ? level.op()
        : null;
  }

  private void moveTo(Operation user) {
    Deque<Operation> entered = new ArrayDeque<>();
    Operation shared = user.getParentOp();
    for (; shared != null && !holds(shared); shared = shared.getParentOp()) {
      entered.push(shared);
    }
    while (innermost != null && !innermost.op().equals(shared)) {
      levels.remove(innermost.op().getParentRegion());
      innermost = innermost.outer();
    }
    for (Operation op : entered) {
      Operation outerIsolation = innermost == null ? null : innermost.isolation();
      innermost = new Level(op, OpRules.ALL.get(op).isIsolated ? op : outerIsolation, innermost);
      levels.put(op.getParentRegion(), innermost);
    }
  }

  private boolean holds(Operation op) {
    Level level = levels.get(op.getParentRegion());
    return level != null && level.op().equals(op);
  }
}
