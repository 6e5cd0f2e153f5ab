package dev.irdl.jvm.internal.emit;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The order in which a region's blocks are compiled. */
final class BlockOrder {
  private BlockOrder() {}

  private static final class Visit {
    final Block block;
    int remaining;

    Visit(Block block) {
      this.block = block;
      Operation last = block.getLast();
      remaining = last == null ? 0 : last.getSuccessorCount();
    }
  }

  /**
   * Returns the reachable blocks in reverse post-order. So a value is defined before it is used,
   * and only loops jump backward. The first successor of a block comes soonest after it.
   */
  static List<Block> of(Region region) {
    if (region.getEntry().getNext() == null) {
      return List.of(region.getEntry());
    }
    List<Block> order = new ArrayList<>();
    Set<Block> seen = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(region.getEntry())));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.remaining == 0) {
        order.add(path.pop().block);
      } else {
        Block next = visit.block.getTerminator().getSuccessor(--visit.remaining);
        if (seen.add(next)) {
          path.push(new Visit(next));
        }
      }
    }
    Collections.reverse(order);
    return order;
  }
}
