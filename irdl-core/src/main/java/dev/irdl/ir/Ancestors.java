package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ops around an op without climbing through all of a deep nest. A query takes amortised
 * logarithmic time in the depth, as long as no op that holds others gets a new parent.
 */
final class Ancestors {
  /** Through how many ops it is cheaper to climb. IR that is no deeper gets no index. */
  private static final int NEAR = 8;

  private Ancestors() {}

  static Operation outermost(Operation op) {
    return requireNonNull(childOf(null, op));
  }

  static @Nullable Operation beside(Block block, Operation op) {
    Operation found = childOf(block.getParentOp(), op);
    Block home = found == null ? null : found.block;
    return home == block || (home != null && home.region != null && home.region == block.region)
        ? found
        : null;
  }

  static @Nullable Operation nearest(Operation op, OpDefinition definition) {
    return find(op, definition);
  }

  static @Nullable Operation nearest(Operation op, Class<?> kind) {
    return find(op, kind);
  }

  private static @Nullable Operation find(Operation op, Object kind) {
    Operation at = op;
    for (int climbed = 0; at != null && !isOf(at, kind); climbed++) {
      if (climbed == NEAR) {
        return Level.of(at).nearest(kind);
      }
      at = at.getParentOp();
    }
    return at;
  }

  private static boolean isOf(Operation op, Object kind) {
    if (!(kind instanceof Class<?> type)) {
      return op.definition.equals(kind);
    }
    return op.as(type).isPresent()
        || (Trait.class.isAssignableFrom(type) && op.hasTrait(type.asSubclass(Trait.class)));
  }

  /** Returns the op, or the op around it, that has some parent or none. */
  static @Nullable Operation childOf(@Nullable Operation parent, Operation op) {
    Operation at = op;
    for (int climbed = 0; climbed < NEAR; climbed++) {
      Operation outer = at.getParentOp();
      if (outer == parent || outer == null) {
        return outer == parent ? at : null;
      }
      at = outer;
    }
    Level level = Level.of(at);
    if (parent == null) {
      return level.root.op;
    }
    // If it is around the op, it has a level by now, unless another thread has dropped the root's.
    Level outer = parent.extras.regions.length == 0 ? null : parent.extras.regions[0].ownerLevel;
    Operation found = level.atDepth(outer == null ? 1 : outer.depth + 1).op;
    return parentOf(found) == parent ? found : null;
  }

  /** Must be told when an op that has regions leaves its parent, or loses a block of ops. */
  static void forget(Operation holder) {
    Region slot = holder.extras.regions[0];
    Level level = slot.ownerLevel;
    if (level != null) {
      slot.ownerLevel = null;
      Region rootSlot = level.root.op.extras.regions[0];
      Level root = rootSlot.ownerLevel;
      if (root != null && root.depth == 0) {
        rootSlot.ownerLevel = null;
      }
    }
  }

  private static @Nullable Operation parentOf(Operation op) {
    return op.block == null ? null : op.block.getParentOp();
  }

  /**
   * The place in its nest of an op that has regions. The levels of one nest hold for as long as the
   * outermost op keeps their root, so one write drops them all. Threads that only read may race to
   * make them, and the loser's are just made again.
   */
  static final class Level {
    private record Answer(Object kind, @Nullable Operation op, @Nullable Answer earlier) {}

    private final Operation op;
    private final int depth;
    private final Level root;
    private final Level outer;

    /** A level further out, at a skew-binary distance (Myers, 1983). */
    private final Level jump;

    private @Nullable Answer answers;

    private Level(Operation op, @Nullable Level outer) {
      this.op = op;
      if (outer == null) {
        this.depth = 0;
        this.root = this;
        this.outer = this;
        this.jump = this;
      } else {
        Level far = outer.jump;
        this.depth = outer.depth + 1;
        this.root = outer.root;
        this.outer = outer;
        this.jump = outer.depth - far.depth == far.depth - far.jump.depth ? far.jump : outer;
      }
    }

    private static Level of(Operation holder) {
      Level level = current(holder);
      if (level != null) {
        return level;
      }
      Deque<Operation> missing = new ArrayDeque<>();
      for (Operation at = holder; at != null && (level = current(at)) == null; at = parentOf(at)) {
        missing.push(at);
      }
      for (Operation at : missing) {
        level = new Level(at, level);
        at.extras.regions[0].ownerLevel = level;
      }
      return requireNonNull(level);
    }

    private static @Nullable Level current(Operation holder) {
      Level level = holder.extras.regions[0].ownerLevel;
      return level != null
              && level.root.op.extras.regions[0].ownerLevel == level.root
              && parentOf(level.root.op) == null
          ? level
          : null;
    }

    private Level atDepth(int wanted) {
      Level at = this;
      while (at.depth > wanted) {
        at = at.jump.depth >= wanted ? at.jump : at.outer;
      }
      return at;
    }

    private @Nullable Operation nearest(Object kind) {
      Level last = this;
      Answer known = last.answerFor(kind);
      while (known == null && last.depth > 0 && !isOf(last.op, kind)) {
        last = last.outer;
        known = last.answerFor(kind);
      }
      Operation found = known != null ? known.op() : isOf(last.op, kind) ? last.op : null;
      for (Level at = this; at != last; at = at.outer) {
        at.answers = new Answer(kind, found, at.answers);
      }
      return found;
    }

    private @Nullable Answer answerFor(Object kind) {
      Answer answer = answers;
      while (answer != null && !answer.kind().equals(kind)) {
        answer = answer.earlier();
      }
      return answer;
    }
  }
}
