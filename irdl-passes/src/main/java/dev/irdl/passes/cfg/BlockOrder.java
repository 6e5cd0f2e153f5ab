package dev.irdl.passes.cfg;

import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;

/** Orders a region's blocks so that edges lead backwards only to close a cycle. */
public final class BlockOrder {
  private BlockOrder() {}

  private record Visit(Block block, ListIterator<Block> successors) {
    Visit(Block block) {
      this(block, block.getSuccessors().listIterator(block.getSuccessors().size()));
    }
  }

  /**
   * Returns the reachable blocks in reverse post-order, so that a value is defined before it is
   * used. A block's first successor comes soonest after it.
   */
  public static List<Block> reversePostOrder(Region region) {
    if (region.getBlockCount() <= 1) {
      return region.isEmpty() ? List.of() : List.of(region.getEntry());
    }
    List<Block> order = new ArrayList<>(region.getBlockCount());
    Set<Block> seen = new HashSet<>(List.of(region.getEntry()));
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(region.getEntry())));
    while (!path.isEmpty()) {
      // Taking the last successor first puts a loop's body, usually the first, before its exit.
      ListIterator<Block> successors = path.getFirst().successors();
      if (!successors.hasPrevious()) {
        order.add(path.pop().block());
        continue;
      }
      Block successor = successors.previous();
      if (seen.add(successor)) {
        path.push(new Visit(successor));
      }
    }
    Collections.reverse(order);
    return Collections.unmodifiableList(order);
  }
}
