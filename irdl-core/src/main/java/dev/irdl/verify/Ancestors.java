package dev.irdl.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ops around the one that a walk has reached, so that no query has to climb through them. */
final class Ancestors {
  /**
   * @param isolation the nearest op that is isolated from above: this one or one around it
   */
  private record Level(Operation op, @Nullable Operation isolation, @Nullable Level outer) {}

  /** Each level, by the region in which its op lies. */
  private final IdentityHashMap<Region, Level> levels = new IdentityHashMap<>();

  private @Nullable Level innermost;

  /** Moves to the next op of a pre-order walk. */
  void reach(Operation op) {
    Operation parent = op.getParentOp();
    if (innermost == null || !innermost.op().equals(parent)) {
      moveInto(parent);
    }
  }

  private void moveInto(@Nullable Operation parent) {
    if (parent == null) {
      return;
    }
    Operation grandparent = parent.getParentOp();
    while (innermost != null
        && !innermost.op().equals(parent)
        && !innermost.op().equals(grandparent)) {
      levels.remove(innermost.op().getParentRegion());
      innermost = innermost.outer();
    }
    if (innermost == null || !innermost.op().equals(parent)) {
      Operation outerIsolation = innermost == null ? null : innermost.isolation();
      innermost =
          new Level(
              parent,
              parent.hasTrait(IsolatedFromAbove.class) ? parent : outerIsolation,
              innermost);
      levels.put(parent.getParentRegion(), innermost);
    }
  }

  /**
   * Returns the ancestor that lies in a region, unless it or one inside it is isolated from above.
   */
  @Nullable Operation visibleIn(@Nullable Region region) {
    Level level = region == null ? null : levels.get(region);
    return level != null
            && !level.op().equals(level.isolation())
            && Objects.equals(level.isolation(), requireNonNull(innermost).isolation())
        ? level.op()
        : null;
  }
}
