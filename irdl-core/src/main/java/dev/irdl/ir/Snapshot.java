package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The ops that a root holds at one moment, in pre-order. A walk of large IR mostly waits for
 * memory, so they are gathered from both ends at once, and the two waits overlap.
 */
final class Snapshot {
  private static final int LONGEST_CHUNK = 2048;

  /** Each holds pairs of an op from the front and one from the back. The last may end in nulls. */
  private final List<@Nullable Operation[]> chunks = new ArrayList<>();

  Snapshot(Operation root) {
    root.requireAlive();
    Operation early = root;
    Operation late = lastWithin(root);
    for (int length = 16; ; length = Math.min(4 * length, LONGEST_CHUNK)) {
      @Nullable Operation[] chunk = new Operation[length];
      chunks.add(chunk);
      for (int i = 0; i < chunk.length; i += 2) {
        chunk[i] = early;
        if (early == late) {
          return;
        }
        chunk[i + 1] = late;
        early = requireNonNull(Walk.next(early, root));
        if (early == late) {
          return;
        }
        late = before(late);
      }
    }
  }

  /** Returns the op that pre-order has before one that is not the root. */
  private static Operation before(Operation op) {
    if (op.previous != null) {
      return lastWithin(op.previous);
    }
    Block block = requireNonNull(op.block);
    Region region = requireNonNull(block.region);
    Operation holder = requireNonNull(region.owner);
    Operation last = lastOf(block.previous, holder, region.getIndex());
    return last == null ? holder : lastWithin(last);
  }

  private static Operation lastWithin(Operation outer) {
    Operation op = outer;
    while (op.hasRegions) {
      Operation inner = lastOf(null, op, op.extras.regions.length);
      if (inner == null) {
        break;
      }
      op = inner;
    }
    return op;
  }

  /** Searches backwards from a block, and then through the first few regions of an op. */
  private static @Nullable Operation lastOf(@Nullable Block from, Operation holder, int regions) {
    Block block = from;
    int left = regions;
    while (block == null ? left > 0 : block.first == null) {
      block = block == null ? holder.extras.regions[--left].last : block.previous;
    }
    return block == null ? null : block.getLast();
  }

  /** Visits the ops that have not been erased by the time that their turn comes. */
  void visit(Consumer<? super Operation> visitor) {
    for (@Nullable Operation[] chunk : chunks) {
      for (int i = 0; i < chunk.length; i += 2) {
        visit(chunk[i], visitor);
      }
    }
    for (int index = chunks.size() - 1; index >= 0; index--) {
      @Nullable Operation[] chunk = chunks.get(index);
      for (int i = chunk.length - 1; i > 0; i -= 2) {
        visit(chunk[i], visitor);
      }
    }
  }

  private static void visit(@Nullable Operation op, Consumer<? super Operation> visitor) {
    if (op != null && !op.isErased()) {
      visitor.accept(op);
    }
  }
}
