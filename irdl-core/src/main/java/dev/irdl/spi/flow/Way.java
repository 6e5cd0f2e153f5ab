package dev.irdl.spi.flow;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.trait.RegionBranch;
import org.jspecify.annotations.Nullable;

/**
 * One step of control in a {@link RegionBranch}.
 *
 * @param sender the op itself, a terminator of one of its blocks, or an exit at any depth
 * @param target the region that runs next, or null if the op is done
 * @param count how many values go this way, or {@link #NO_LIST}
 */
public record Way(Operation sender, @Nullable Region target, int count) {
  /** The count of a way that has no list of values, and so cannot be given any. */
  public static final int NO_LIST = -1;

  /** Returns whether this way has a list of values, which may be empty. */
  public boolean hasList() {
    return count != NO_LIST;
  }
}
