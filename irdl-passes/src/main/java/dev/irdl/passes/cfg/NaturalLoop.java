package dev.irdl.passes.cfg;

import dev.irdl.ir.Block;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A cycle of blocks that can be entered only at its header. {@link NaturalLoops} finds them. */
public final class NaturalLoop {
  private final Block header;
  private final List<Block> latches;

  /** The blocks that are in no inner loop, the header first. */
  final List<Block> ownBlocks = new ArrayList<>();

  final List<NaturalLoop> children = new ArrayList<>();
  @Nullable NaturalLoop parent;
  int depth = 1;

  NaturalLoop(Block header, List<Block> latches) {
    this.header = header;
    this.latches = latches;
  }

  /** Returns the block that dominates all the others. */
  public Block header() {
    return header;
  }

  /** Returns the blocks that branch back to the header. */
  public List<Block> latches() {
    return latches;
  }

  /** Returns the loop directly around this one. */
  public Optional<NaturalLoop> parent() {
    return Optional.ofNullable(parent);
  }

  /** Returns the loops directly within this one. */
  public List<NaturalLoop> children() {
    return Collections.unmodifiableList(children);
  }

  /** Returns 1 for an outermost loop, 2 for one within that, and so on. */
  public int depth() {
    return depth;
  }

  /** Gathers all blocks, those of inner loops too, with the header first. */
  public Set<Block> blocks() {
    Set<Block> blocks = new LinkedHashSet<>();
    Deque<NaturalLoop> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      NaturalLoop loop = pending.remove();
      blocks.addAll(loop.ownBlocks);
      pending.addAll(loop.children);
    }
    return Collections.unmodifiableSet(blocks);
  }

  /** Gathers the blocks outside this loop to which it branches. */
  public List<Block> exits() {
    Set<Block> inside = blocks();
    return inside.stream()
        .flatMap(block -> block.getSuccessors().stream())
        .filter(target -> !inside.contains(target))
        .distinct()
        .toList();
  }
}
