package dev.irdl.trait;

import dev.irdl.internal.trait.Exits;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the traits and interfaces of an op, and of the ops in it, allow a transformation to do. An
 * op has an effect if a {@code return} or {@code break} inside it {@linkplain YieldsToParent may
 * jump out of it}.
 */
public final class Effects {
  private Effects() {}

  /** Returns whether an op can be erased: nothing uses its results, and it {@link #isRemovable}. */
  public static boolean isDead(Operation op) {
    return !op.hasUses() && isRemovable(op);
  }

  /**
   * Returns whether an op could be erased if its results were unused: it only reads, or works on
   * buffers that it allocates itself. Terminators, symbols and loops that may not end are never
   * removable.
   */
  public static boolean isRemovable(Operation op) {
    return isRemovable(op, null) && !isLeftEarly(op);
  }

  static boolean isRemovable(Operation op, @Nullable Map<Operation, Boolean> known) {
    EffectModel model = EffectModel.ALL.get(op);
    return !model.alwaysMatters && model.answer(EffectQuestion.LEAVES_NO_TRACE, op, known);
  }

  /** Returns whether an op neither reads nor changes anything. */
  public static boolean isEffectFree(Operation op) {
    return isEffectFree(op, null) && !isLeftEarly(op);
  }

  static boolean isEffectFree(Operation op, @Nullable Map<Operation, Boolean> known) {
    return EffectModel.ALL.get(op).answer(EffectQuestion.HAS_NO_EFFECT, op, known);
  }

  private static boolean isLeftEarly(Operation op) {
    return op.getRegionCount() > 0 && new Exits(/* countsUnregistered= */ true).mayJumpPast(op);
  }

  /** Returns whether an op may run where it would not have: it has no effects and cannot trap. */
  public static boolean isSpeculatable(Operation op) {
    return EffectQuestion.CANNOT_TRAP.holdsFor(op, null) && isEffectFree(op);
  }

  /**
   * Returns what an op does by itself, or nothing if it may do anything. With {@link
   * RecursiveEffects}, it also does what the ops in it do.
   */
  public static Optional<List<Effect>> own(Operation op) {
    return Optional.ofNullable(EffectModel.ALL.get(op).stated(op));
  }

  /** Returns whether an op states an allocation, and is not {@link Effect.AllocatesOnHeap}. */
  public static boolean allocatesOnStack(Operation op) {
    return StackMemory.isAllocatedBy(op);
  }

  /**
   * Returns whether an op is sure to free what is allocated in it. A loop is not, as it stops being
   * an {@link AllocationScope} when it is turned into branches.
   */
  public static boolean freesStackMemory(Operation op) {
    return StackMemory.isFreedBy(op);
  }

  /**
   * Returns whether an op runs just one of its regions, at most once, as an {@code if} does. It
   * must be a {@link RegionBranch} whose regions lead only past it, and not {@link LoopLike}.
   */
  public static boolean runsRegionsOnce(Operation op) {
    RegionBranch branch = op.as(RegionBranch.class).orElse(null);
    if (branch == null || op.as(LoopLike.class).isPresent()) {
      return false;
    }
    for (Region region : op.getRegions()) {
      for (Block block : region) {
        Operation last = block.getLast();
        if (last != null
            && Exits.handsControlTo(last, op)
            && branch.successors(last, RegionBranch.Constants.NONE).stream()
                .anyMatch(way -> way.region() != null)) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Returns the enclosing function or {@link AllocationScope}, if it is safe for the op's stack
   * buffers to live until that ends, as they do once a call is inlined. The op must run at most
   * once there, or its buffers would pile up. No other op there may call a function, since a
   * recursive call would keep one set of buffers alive at each level.
   */
  public static Optional<Operation> scopeToTakeOverStackMemory(Operation op) {
    return StackMemory.scopeToTakeOver(op);
  }

  /**
   * Answers the questions of {@link Effects}, and remembers what it found in nested ops. So a pass
   * that asks about every op of a deep nest does linear work.
   *
   * <p>Use one cache for one run of one pass. It does not notice changes to the IR, so the pass
   * must not add effects inside an op that it has asked about. If the pass removes effects, an
   * answer may stay more cautious than it need be.
   */
  public static final class Cache {
    private final Map<Operation, Boolean> traceless = new HashMap<>();
    private final Map<Operation, Boolean> effectFree = new HashMap<>();
    private final Map<Operation, Boolean> safe = new HashMap<>();
    private final Exits exits = new Exits(/* countsUnregistered= */ true);
    private final Exits registeredExits = new Exits(/* countsUnregistered= */ false);

    /** Creates a cache that knows nothing. */
    public Cache() {}

    /** Answers as {@link Effects#isDead} does. */
    public boolean isDead(Operation op) {
      return !op.hasUses() && isRemovable(op);
    }

    /** Answers as {@link Effects#isRemovable} does. */
    public boolean isRemovable(Operation op) {
      return Effects.isRemovable(op, traceless) && !exits.mayJumpPast(op);
    }

    /** Answers as {@link Effects#isEffectFree} does. */
    public boolean isEffectFree(Operation op) {
      return Effects.isEffectFree(op, effectFree) && !exits.mayJumpPast(op);
    }

    /** Answers as {@link Effects#isSpeculatable} does. */
    public boolean isSpeculatable(Operation op) {
      return EffectQuestion.CANNOT_TRAP.holdsFor(op, safe) && isEffectFree(op);
    }

    /**
     * Returns whether a {@code return}, a {@code break} or the like within an op, at any depth,
     * {@linkplain YieldsToParent may leave it early}. That includes an {@link RegionBranch.Exit}
     * whose target is the op.
     */
    public boolean mayLeave(Operation op) {
      return exits.mayLeave(op);
    }

    /**
     * Answers as {@link #mayLeave} does, but not for the exits whose target is the op itself.
     * Without others, the op can be moved or copied as a whole.
     */
    public boolean mayJumpPast(Operation op) {
      return exits.mayJumpPast(op);
    }

    /**
     * Answers as {@link #mayLeave} does, but takes each unregistered op to stay within the op
     * around it. That suits a lowering, which unlike an optimisation cannot leave the op alone.
     */
    public boolean mayLeaveThroughRegisteredOp(Operation op) {
      return registeredExits.mayLeave(op);
    }
  }
}
