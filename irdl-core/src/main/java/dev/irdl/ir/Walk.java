package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over nested ops without recursion, so that no depth of nesting can overflow the stack.
 */
public final class Walk {
  /** What the visitor of {@link Operation#traverse} wants next. */
  public enum Step {
    /** Go on, into the op's regions too. */
    CONTINUE,
    /** Go on, but leave out what the op holds. */
    SKIP,
    /** End the walk. */
    STOP
  }

  private Walk() {}

  /**
   * Returns the op that follows one in a pre-order walk of a root, or null at the end. It allocates
   * nothing, and suits code that does not change the structure as it goes.
   */
  public static @Nullable Operation next(Operation op, Operation root) {
    op.requireAlive();
    return op.next != null && !op.hasRegions && op != root ? op.next : seek(op, 0, root);
  }

  /**
   * Returns the op that follows one and all that it holds in a pre-order walk of a root, or null.
   */
  public static @Nullable Operation skip(Operation op, Operation root) {
    return seek(op, op.extras.regions.length, root);
  }

  /** Returns the first op in or after one of an op's regions, as far as the root reaches. */
  private static @Nullable Operation seek(Operation op, int firstRegion, Operation root) {
    return seek(op, firstRegion, null, root);
  }

  /** Returns the first op after a block, as far as the root reaches. */
  static @Nullable Operation after(Block block, Operation root) {
    Region region = requireNonNull(block.region);
    return seek(requireNonNull(region.owner), region.getIndex() + 1, block.next, root);
  }

  private static @Nullable Operation seek(
      Operation op, int firstRegion, @Nullable Block firstBlock, Operation root) {
    Operation holder = op;
    int region = firstRegion;
    Block block = firstBlock;
    while (block == null || block.first == null) {
      if (block != null) {
        block = block.next;
      } else if (region < holder.extras.regions.length) {
        block = holder.extras.regions[region++].getFirst();
      } else if (holder == root || holder.next != null) {
        return holder == root ? null : holder.next;
      } else {
        Block left = holder.requireBlock();
        block = left.next;
        region = requireNonNull(left.region).getIndex() + 1;
        holder = requireNonNull(left.getParentOp());
      }
    }
    return block.first;
  }

  /** Returns a root and all ops within it, each before those that it holds. */
  public static List<Operation> preOrder(Operation root) {
    List<Operation> ops = new ArrayList<>();
    for (Operation op = root; op != null; op = next(op, root)) {
      ops.add(op);
    }
    return ops;
  }

  /** Returns a root and all ops within it, each after those that it holds. */
  public static List<Operation> postOrder(Operation root) {
    List<Operation> ops = new ArrayList<>();
    Operation op = innermostFirst(root);
    while (op != root) {
      ops.add(op);
      Operation sibling = skip(op, requireNonNull(op.getParentOp()));
      op = sibling != null ? innermostFirst(sibling) : requireNonNull(op.getParentOp());
    }
    ops.add(root);
    return ops;
  }

  static Operation innermostFirst(Operation outer) {
    Operation op = outer;
    for (Operation inner = next(op, op); inner != null; inner = next(op, op)) {
      op = inner;
    }
    return op;
  }
}
