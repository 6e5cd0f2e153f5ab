package dev.irdl.ir;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Destroys ops and blocks, once it has seen that nothing outside them would be left dangling. */
final class Eraser {
  private final @Nullable Operation root;
  private final List<Operation> ops = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();

  private Eraser(@Nullable Operation root) {
    this.root = root;
  }

  static void erase(Operation op) {
    if (op.getRegionCount() > 0 || op.hasUses()) {
      Eraser eraser = new Eraser(op);
      eraser.gather(op);
      eraser.destroy();
    } else {
      release(op);
    }
    if (op.block != null) {
      op.block.unlink(op);
    }
  }

  static void erase(Collection<Block> doomed) {
    for (Block block : doomed) {
      block.requireAlive();
    }
    Eraser eraser = new Eraser(null);
    for (Block block : doomed) {
      if (eraser.doom(block)) {
        for (Operation op = block.getFirst(); op != null; op = op.next) {
          eraser.gather(op);
        }
      }
    }
    eraser.destroy();
    for (Block block : doomed) {
      if (block.region != null) {
        block.region.unlink(block);
      }
    }
  }

  /** Marks a block, and returns whether it is new. */
  private boolean doom(Block block) {
    boolean isNew = !block.doomed;
    block.doomed = true;
    return isNew && blocks.add(block);
  }

  private void gather(Operation top) {
    for (Operation op = top; op != null; op = Walk.next(op, top)) {
      ops.add(op);
      for (int i = 0; i < op.getRegionCount(); i++) {
        for (Block block = op.getRegion(i).getFirst(); block != null; block = block.next) {
          doom(block);
        }
      }
    }
  }

  private String what() {
    return root == null ? "the block" : "'" + root.getName() + "'";
  }

  private void destroy() {
    try {
      requireNoOutsideUses();
    } finally {
      for (Block block : blocks) {
        block.doomed = false;
      }
    }
    for (Operation op : ops) {
      if (!op.isErased()) {
        release(op);
      }
    }
    for (Block block : blocks) {
      block.erased = true;
    }
  }

  private void requireNoOutsideUses() {
    for (Operation op : ops) {
      for (int i = 0; i < op.getResultCount(); i++) {
        requireUsesInside(op.getResult(i));
      }
    }
    for (Block block : blocks) {
      for (int i = 0; i < block.getArgumentCount(); i++) {
        requireUsesInside(block.getArgument(i));
      }
      for (Edge edge = block.firstEdge; edge != null; edge = edge.next) {
        if (!isInside(edge.getOwner())) {
          throw refusal(
              "'" + edge.getOwner().getName() + "' still branches there", edge.getOwner());
        }
      }
    }
  }

  private void requireUsesInside(Value value) {
    for (Use use = value.firstUse; use != null; use = use.next) {
      if (!isInside(use.getOwner())) {
        throw refusal(
            value + " is still used by '" + use.getOwner().getName() + "'", use.getOwner());
      }
    }
  }

  private IllegalStateException refusal(String reason, Operation user) {
    Operation top = outermost(user);
    Operation ownTop = root != null ? root : blocks.get(0).getParentOp();
    String advice = "";
    if (top.block == null && (ownTop == null || top != outermost(ownTop))) {
      advice =
          (top == user ? ". That '" : ". That op is within a '")
              + top.getName()
              + "'"
              + (top.hasLocation() ? " from " + top.getLocation() : "")
              + (top == user ? "" : " that")
              + " is in no block: erase a clone, or any other detached op, that will not be inserted";
    }
    return new IllegalStateException("cannot erase " + what() + ": " + reason + advice);
  }

  private static Operation outermost(Operation inner) {
    Operation op = inner;
    for (Operation parent = op; parent != null; parent = op.getParentOp()) {
      op = parent;
    }
    return op;
  }

  private boolean isInside(Operation user) {
    return user == root || (user.block != null && user.block.doomed);
  }

  private static void release(Operation op) {
    op.dropOperands();
    for (Edge edge : op.extras.edges) {
      edge.unlink();
    }
    op.order = OpParts.ERASED;
  }
}
