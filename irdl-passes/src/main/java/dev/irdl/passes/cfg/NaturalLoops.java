package dev.irdl.passes.cfg;

import dev.irdl.internal.verify.DominatorTree;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The loops that the branches of a region form. All branches back to one header make one loop. A
 * cycle with several entries is no natural loop, and neither is an unreachable one. Drop this when
 * the region's branches change.
 */
public final class NaturalLoops {
  private final Map<Block, NaturalLoop> innermost = new HashMap<>();
  private final List<NaturalLoop> loops = new ArrayList<>();

  /** For each nested loop, one further out. Paths are shortened as they are followed. */
  private final Map<NaturalLoop, NaturalLoop> shortcuts = new HashMap<>();

  /** Analyses a region, in near-linear time. */
  public NaturalLoops(Region region) {
    DominatorTree tree = new DominatorTree(region);
    List<Block> order = tree.preOrder();
    // A header comes after those of the loops around it, so this finds inner loops first.
    for (int i = order.size() - 1; i >= 0; i--) {
      Block header = order.get(i);
      List<Block> latches =
          header.getPredecessors().stream()
              .filter(source -> tree.isReachable(source) && tree.dominates(header, source))
              .distinct()
              .toList();
      if (!latches.isEmpty()) {
        gather(new NaturalLoop(header, latches), tree);
      }
    }
    for (Block block : order) {
      NaturalLoop loop = innermost.get(block);
      if (loop != null) {
        link(loop, block);
      }
    }
  }

  /** Walks back from the latches to the header, and over each inner loop in one step. */
  private void gather(NaturalLoop loop, DominatorTree tree) {
    innermost.put(loop.header(), loop);
    Deque<Block> pending = new ArrayDeque<>(loop.latches());
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      if (!tree.isReachable(block)) {
        continue;
      }
      NaturalLoop known = innermost.putIfAbsent(block, loop);
      NaturalLoop inner = known == null ? null : outermost(known);
      if (inner == null) {
        pending.addAll(block.getPredecessors());
      } else if (!inner.equals(loop)) {
        inner.parent = loop;
        shortcuts.put(inner, loop);
        pending.addAll(inner.header().getPredecessors());
      }
    }
  }

  private NaturalLoop outermost(NaturalLoop loop) {
    NaturalLoop at = loop;
    for (NaturalLoop outer = shortcuts.get(at); outer != null; outer = shortcuts.get(at)) {
      NaturalLoop further = shortcuts.getOrDefault(outer, outer);
      shortcuts.put(at, further);
      at = further;
    }
    return at;
  }

  private void link(NaturalLoop loop, Block block) {
    loop.ownBlocks.add(block);
    if (block.equals(loop.header())) {
      loops.add(loop);
      if (loop.parent != null) {
        loop.parent.children.add(loop);
        loop.depth = loop.parent.depth + 1;
      }
    }
  }

  /** Returns all loops, each before those within it. */
  public List<NaturalLoop> all() {
    return Collections.unmodifiableList(loops);
  }

  /** Returns the innermost loop that holds a block. */
  public Optional<NaturalLoop> loopOf(Block block) {
    return Optional.ofNullable(innermost.get(block));
  }
}
