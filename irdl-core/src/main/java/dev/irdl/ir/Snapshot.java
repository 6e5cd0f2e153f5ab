package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The ops that a root holds at one moment, in pre-order. A walk of large IR mostly waits for
 * memory, so they are gathered from both ends at once, and the two waits overlap.
 */
final class Snapshot {
  private Operation[] front = new Operation[8];
  private Operation[] back = new Operation[8];
  private int frontSize;
  private int backSize;

  Snapshot(Operation root) {
    root.requireAlive();
    Operation early = root;
    Operation late = lastWithin(root);
    int size = 0;
    for (; ; size++) {
      if (size == front.length) {
        front = Arrays.copyOf(front, 4 * size);
        back = Arrays.copyOf(back, 4 * size);
      }
      front[size] = early;
      if (early == late) {
        backSize = size;
        break;
      }
      back[size] = late;
      early = requireNonNull(Walk.next(early, root));
      if (early == late) {
        backSize = size + 1;
        break;
      }
      late = before(late);
    }
    frontSize = size + 1;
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
    for (int i = 0; i < frontSize; i++) {
      if (!front[i].isErased()) {
        visitor.accept(front[i]);
      }
    }
    for (int i = backSize - 1; i >= 0; i--) {
      if (!back[i].isErased()) {
        visitor.accept(back[i]);
      }
    }
  }

  List<Operation> toList() {
    Operation[] all = Arrays.copyOf(front, frontSize + backSize);
    for (int i = 0; i < backSize; i++) {
      all[all.length - 1 - i] = back[i];
    }
    return new ArrayList<>(Arrays.asList(all));
  }
}
