package dev.irdl.internal.text.write;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers with which each region starts in generic form, where no number is used twice and
 * later regions come first.
 */
final class RegionNumbers {
  record Start(int value, int argument) {}

  private final IdentityHashMap<Region, Start> starts = new IdentityHashMap<>();

  /** Numbers all regions within some ops. */
  void add(List<Operation> tops, Start first) {
    Deque<Region> pending = new ArrayDeque<>();
    for (Operation top : tops) {
      pushRegions(top, pending);
    }
    int value = first.value();
    int argument = first.argument();
    while (!pending.isEmpty()) {
      Region region = pending.pop();
      starts.put(region, new Start(value, argument));
      for (Block block = region.getFirst(); block != null; block = block.getNext()) {
        argument += block.isEntry() ? block.getArgumentCount() : 0;
        value += (block.isEntry() ? 0 : block.getArgumentCount()) + countGroups(block, pending);
      }
    }
  }

  @Nullable Start of(Region region) {
    return starts.isEmpty() ? null : starts.get(region);
  }

  /** Returns how many of a block's ops have results, and adds their regions to those pending. */
  private static int countGroups(Block block, Deque<Region> pending) {
    int count = 0;
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      count += Math.min(op.getResultCount(), 1);
      pushRegions(op, pending);
    }
    return count;
  }

  private static void pushRegions(Operation op, Deque<Region> pending) {
    for (int i = 0; i < op.getRegionCount(); i++) {
      pending.push(op.getRegion(i));
    }
  }
}
